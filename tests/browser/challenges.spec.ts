import { drive, expect, test } from "./support/arcade.ts";
import { disclose, figure, quickPlay } from "./support/runs.ts";
import { scoreTen } from "./support/sharing.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** How many pixels in a row of cells are as translucent as the ghost. */
function ghostPixels(page, row) {
  return page.getByRole("img", { name: "Playfield" }).evaluate((canvas, y) => {
    const { data } = canvas.getContext("2d").getImageData(0, ((y + 1) * canvas.height) / 11, canvas.width, 1);
    return data.filter((alpha, index) => index % 4 === 3 && Math.abs(alpha - 115) <= 1).length;
  }, row);
}

test("a friend races a shared run's ghost, at a fixed speed, through a reload, and keeps their own run", {
  tag: "@matrix",
}, async ({ arcade, page, server, browser }) => {
  await arcade.freezeTime();
  const shared = await scoreTen(arcade);
  await arcade.button("Share").click();
  await arcade.button("Copy link").click();
  await expect(page.getByText("Copied to the clipboard.")).toBeVisible();
  const [, link] = (await clipboard(page)).split("\n");

  const friend = drive(await browser.newPage(), server.url);
  await friend.freezeTime();
  await friend.start("#/snake?board=16x16&seed=9");
  await friend.page.goto(link);
  await expect(figure(friend.page, "Score")).toHaveText(String(shared.score));
  await friend.button("Race").click();
  await friend.untilPhase("countdown");
  // It starts in the same cells, and lies under the player's snake.
  const neck = await friend.page
    .getByRole("img", { name: "Playfield" })
    .evaluate((canvas) => [
      ...canvas.getContext("2d").getImageData((1.5 / 11) * canvas.width, (6 / 11) * canvas.height, 1, 1).data,
    ]);
  expect(neck).toEqual([0x0f, 0xb3, 0xae, 255]);
  for (const key of ["+", "ArrowUp"]) await friend.page.keyboard.press(key);
  await friend.pass(450);
  await friend.page.keyboard.press("p");
  const paused = await friend.untilPhase("paused");
  expect(paused).toMatchObject({
    tick: 3,
    stepMs: 125,
    snakes: [
      {
        cells: [
          [2, 2],
          [2, 3],
          [2, 4],
        ],
      },
    ],
  });
  await expect(friend.button("Faster")).toBeHidden();

  await friend.page.reload();
  expect(await friend.untilPhase("paused")).toEqual(paused);
  await expect(figure(friend.page, "Ghost")).toHaveText(String(shared.score));
  expect(await ghostPixels(friend.page, 5)).toBeGreaterThan(10);
  expect(await ghostPixels(friend.page, 7)).toBe(0);

  await friend.button("Exit").click();
  await expect(quickPlay(friend.page)).toContainText(/Continue.*Race against a ghost/);
  await friend.button("Continue Free play").click();
  expect(await friend.untilPhase("countdown")).toMatchObject({ width: 16 });

  await friend.page.goto(link);
  await expect(friend.page.locator(".invitation")).toContainText("Your own run keeps waiting.");
  await friend.button("Race").press("Enter");
  await expect(friend.page.getByRole("dialog")).toContainText("This ends the race that you left unfinished");
  await friend.button("Cancel").press("Enter");
  await friend.pass(500);
  await friend.button("Watch").click();
  await friend.untilPhase("running");
  await friend.pass(2000);
  expect(await friend.untilPhase("over")).toEqual(shared);

  await friend.page.goto(link.slice(0, -20));
  await expect(friend.page.getByRole("alert")).toContainText("cut short");
  await friend.page.close();
});

test("a player races their own best, and has nobody to answer", async ({ arcade, page }) => {
  await arcade.freezeTime();
  const { score } = await scoreTen(arcade);
  await arcade.button("Race your best").click();
  await expect(figure(page, "Ghost")).toHaveText(String(score));
  expect(await arcade.untilPhase("countdown")).toMatchObject({ width: 10, stepMs: 125 });
  await page.keyboard.press("ArrowUp");
  await arcade.pass(2000);
  await expect(page.getByText("The ghost wins by 10 points.")).toBeVisible();
  await expect(arcade.button("Share")).toBeVisible();
});

test("splits show each milestone against the best in the category", { tag: "@matrix" }, async ({
  arcade,
  page,
}) => {
  // One row of eight cells that wraps: going straight on fills it.
  const maze = encodeURIComponent(`..>.....\n${"########\n".repeat(7)}`);
  const fullBoard = page.locator(".splits div", { hasText: "Full board" }).locator("dd");
  async function fill(speed) {
    await arcade.start(`#/snake?maze=${maze}&twists=wrap&seed=1&speed=${speed}`);
    await page.keyboard.press("ArrowRight");
    await arcade.pass(5000);
    return (await arcade.untilPhase("over")).elapsedMs;
  }
  const tenths = (ms) => `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}`;
  await arcade.freezeTime();
  await arcade.open("#/settings");
  await disclose(page);
  await page.getByLabel("Split times").check();
  const slow = await fill(20);
  await expect(fullBoard).toHaveText([tenths(slow), ""]);
  const quick = await fill(25);
  const against = [tenths(quick), ((quick - slow) / 1000).toFixed(1)];
  await expect(fullBoard).toHaveText(against);
  await arcade.button("Scores").click();
  await arcade.button("Back").click();
  await expect(fullBoard).toHaveText(against);
});

test("a race goes at the speed of the ghost's first step, and equalling a record is not a new one", async ({
  arcade,
  page,
}) => {
  await arcade.freezeTime();
  await arcade.start("#/snake?board=10x10&speed=23&seed=5");
  for (const key of ["+", "+", "ArrowRight"]) await page.keyboard.press(key);
  await arcade.pass(2000);
  await expect(page.getByText("Your first score")).toBeVisible();
  await arcade.button("Race your best").click();
  expect(await arcade.untilPhase("countdown")).toMatchObject({ stepMs: 50 });
  await arcade.pass(5000);
  await expect(figure(page.getByRole("dialog"), "Rank")).toHaveText("#1");
  await expect(page.getByText("New record!")).toBeHidden();
  await arcade.button("Play again").click();
  expect(await arcade.untilPhase("countdown")).toMatchObject({ stepMs: 50 });
});
