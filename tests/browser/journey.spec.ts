import { expect, PHONE, SMALL_PHONE, test } from "./support/arcade.ts";
import { levelsUpTo, openHaving, passUntilResult, playSolution } from "./support/journey.ts";
import { download, eraseDatabase, importBackup, untilSaved } from "./support/keeping.ts";
import { countLines } from "./support/layout.ts";
import { followSharedLink } from "./support/sharing.ts";

test.use({ ...PHONE, deviceScaleFactor: 1 });
test.beforeEach(({ arcade }) => arcade.freezeTime());

const linkTo = (level) => `#/snake?mode=journey&level=${level}`;
const headOf = async (arcade) => (await arcade.snapshot()).snakes[0].cells[0];

test("a new player's Play opens level 1, where the snake waits and a thumb shows each swipe", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await expect(page.locator(".caption")).toContainText("Level 1");
  await arcade.button("Play").tap();
  await arcade.untilPhase("running");
  await arcade.pass(5000);
  expect((await arcade.snapshot()).tick).toBe(0);
  await expect(page.locator(".coach")).toHaveAttribute("data-way", "right");
  await arcade.swipe({ x: 100, y: 400 }, [60, 0]);
  await arcade.pass(4000);
  expect(await arcade.snapshot()).toMatchObject({ score: 10, outcome: null });
  await expect(page.locator(".coach")).toHaveAttribute("data-way", "up");

  await arcade.button("Pause").tap();
  await untilSaved(page, { ...(await arcade.snapshot()), game: "journey" });
  await page.reload();
  expect(await arcade.untilPhase("paused")).toMatchObject({ score: 10 });
});

test("a win lands its stars and offers Next. They are on the map and in the backup, and not in Scores", async ({
  arcade,
  page,
}) => {
  await arcade.start(linkTo(4));
  await playSolution(arcade, 4);
  await expect(page.getByRole("heading", { name: "Level 4 clear!" })).toBeVisible();
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await expect(arcade.button("Next")).toBeFocused();
  await arcade.button("Next").tap();
  await expect(page.locator(".briefing")).toContainText("Level 5");
  const [card, field] = await Promise.all(
    [".briefing", ".field"].map((part) => page.locator(part).boundingBox()),
  );
  expect(card.y + card.height).toBeLessThanOrEqual(field.y);
  await arcade.pass(500);
  await arcade.button("Pause").tap();
  await arcade.pass(500);
  await arcade.button("Map").tap();
  await expect(page.locator(".stop")).toHaveCount(60);

  await arcade.open("#/scores");
  await expect(page.locator(".no-scores")).toBeVisible();
  await arcade.open("#/settings");
  const backup = await download(arcade, "Export backup");
  await eraseDatabase(page);
  await page.reload();
  await importBackup(arcade, backup, 1);
  await arcade.open("#/journey");
  await expect(arcade.button("Level 4, puzzle, 3 of 3 stars")).toBeVisible();
});

test("a failure is back in play with one tap, and the third offers a slower pace", async ({ arcade }) => {
  await arcade.start(linkTo(7));
  const { stepMs } = await arcade.snapshot();
  for (const failures of [1, 2, 3]) {
    await arcade.button("Down").tap();
    await passUntilResult(arcade);
    await expect(arcade.page.locator(".slower")).toHaveCount(Number(failures === 3));
    await expect(arcade.page.locator(".prize-strip")).toHaveCount(0);
    await (failures < 3 ? arcade.button("Play again") : arcade.page.locator(".slower")).tap();
    await arcade.until((run) => run.phase === "running" && run.tick === 0);
    await arcade.pass(500);
    if (failures < 3) expect(await arcade.page.locator(".briefing").count()).toBe(0);
  }
  expect((await arcade.snapshot()).stepMs).toBe(Math.round(1.4 * stepMs));
});

test("a puzzle is played by keys and by ear, and Undo survives a reload", async ({ arcade, page }) => {
  await arcade.start(linkTo(4));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    await arcade.pass(800);
  };
  await expect(arcade.button("Describe the board")).toBeFocused();
  const row = page.getByRole("table", { name: "The board" }).getByRole("row").nth(5);
  await expect(row.getByRole("cell")).toHaveText([
    "Wall",
    "Tail",
    "Body",
    "Head, facing right",
    "Fruit",
    "Wall",
    "Empty",
    "Wall",
  ]);
  await press("ArrowRight", "ArrowRight");
  await expect(page.getByRole("status")).toHaveText("That way is a crash");
  await expect(page.locator(".field [aria-live]")).toHaveText(
    "Column 5, row 6. Open: Up, Down. Fruit 1 of 4. 1 move.",
  );
  await press("ArrowDown", "ArrowRight");
  await press("z");
  await arcade.button("Undo").tap();
  await press("ArrowUp");
  await untilSaved(page, { game: "journey", tick: 2 });
  await page.reload();
  await arcade.button("Continue").tap();
  expect(await headOf(arcade)).toEqual([4, 4]);
  await press("z", "Backspace", "z");
  expect(await arcade.snapshot()).toMatchObject({ tick: 0, score: 0, phase: "running" });
});

test("a level is shared, raced and watched like any run", { tag: "@matrix" }, async ({ arcade, page }) => {
  await arcade.start(linkTo(4));
  await playSolution(arcade, 4);
  await followSharedLink(page);
  await arcade.button("Share").tap();
  await expect(page.locator(".invitation")).toContainText("Level 4");
  await arcade.pass(500);
  await page.locator(".primary").tap();
  await expect(page.locator(".race")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await arcade.pass(500);
  await arcade.button("Undo").tap();
  await playSolution(arcade, 4);
  await expect(page.getByText("It’s a draw.")).toBeVisible();
  await arcade.button("Replay").tap();
  await expect(page.locator(".replay-player")).toBeVisible();
  await arcade.pass(5000);
  expect(await arcade.snapshot()).toMatchObject({ outcome: "won", stars: 3 });
});

test("a boss's result names the world beyond it", { tag: "@matrix" }, async ({ arcade, page }) => {
  await openHaving(arcade, linkTo(10), levelsUpTo(9));
  await arcade.button("Start").tap();
  await arcade.untilPhase("running");
  await playSolution(arcade, 10);
  await expect(page.locator(".opened-world")).toHaveText("The next world is open Pond");
});

test("after the last boss, Next is the ending", { tag: "@matrix" }, async ({ arcade, page }) => {
  await openHaving(arcade, linkTo(60), levelsUpTo(59));
  await arcade.button("Start").tap();
  await arcade.untilPhase("running");
  await playSolution(arcade, 60);
  await arcade.button("Next").tap();
  await expect(page.locator(".journey-end")).toBeVisible();
});

test("a puzzle that is left alone pauses, and Continue gives the keys back to a screen reader", async ({
  arcade,
}) => {
  await arcade.start(linkTo(4));
  await arcade.page.clock.fastForward(181_000);
  await arcade.button("Continue").tap();
  await arcade.pass(200);
  await expect(arcade.button("Describe the board")).toBeFocused();
});

test.describe("on the smallest phone", { tag: "@matrix" }, () => {
  test.use(SMALL_PHONE);

  test("the hint and a refusal are seen over a level's banner", async ({ arcade, page }) => {
    const isOnTop = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === element;
    };
    await arcade.start(linkTo(4));
    await expect(page.locator(".briefing")).toBeVisible();
    expect(await page.getByText("Each swipe is one move").evaluate(isOnTop)).toBe(true);
    await arcade.swipe({ x: 200, y: 250 }, [-70, 0]);
    expect(await page.getByText("A snake cannot go backwards").evaluate(isOnTop)).toBe(true);
  });

  test("sideways, each goal on the map's card takes one line", async ({ arcade, page }) => {
    await page.setViewportSize({ width: 568, height: 320 });
    await arcade.open("#/journey");
    const goals = page.locator(".level-card li");
    await expect(goals).toHaveCount(3);
    for (const goal of await goals.all()) expect(await goal.evaluate(countLines)).toBe(1);
    await expect(arcade.button("Play")).toBeInViewport({ ratio: 1 });
  });
});
