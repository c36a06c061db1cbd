import { expect, PHONE, test } from "./support/arcade.ts";
import { passUntilResult, playStraight, SHORT_RUN } from "./support/runs.ts";

test.use(PHONE);
test.beforeEach(({ arcade }) => arcade.freezeTime());

test("keys still down at the crash do not dismiss the result, and a new press does", async ({
  arcade,
  page,
}) => {
  const held = ["ArrowRight", "r", "Enter"];
  await arcade.start(SHORT_RUN);
  for (const key of held) await page.keyboard.down(key);
  while ((await arcade.snapshot()).phase !== "over") await arcade.pass(100);
  await page.keyboard.down("Space");
  await passUntilResult(arcade);
  for (const key of [...held, "Space"]) {
    await page.keyboard.down(key);
    await page.keyboard.up(key);
    expect((await arcade.snapshot()).phase, key).toBe("over");
  }
  await page.keyboard.press("Space");
  await arcade.untilPhase("countdown");
});

test("a finger still down at the crash does not press the button that appears under it", async ({
  arcade,
  page,
}) => {
  await playStraight(arcade);
  const place = await arcade.centreOf(arcade.button("Play again"));
  const first = await arcade.snapshot();
  await arcade.button("Play again").tap();
  await arcade.untilPhase("countdown");
  await page.keyboard.press("ArrowRight");
  await arcade.touch("touchStart", { x: 80, y: place.y });
  await passUntilResult(arcade);
  await arcade.touch("touchEnd");
  await arcade.button("Play again").hover();
  // The same run again, because Play again keeps the link's seed.
  expect(await arcade.snapshot()).toEqual(first);
  await arcade.button("Exit").tap();
  await expect(page.getByRole("heading", { name: "Pocket Arcade" })).toBeVisible();
});
