import { expect, test } from "./support/arcade.ts";
import { picker } from "./support/runs.ts";

const WATCH = "#/autopilot?board=10x10&seed=1";
const NO_SCORES = /^No scores yet/;

test.use({ viewport: { width: 640, height: 400 } });
test.beforeEach(({ arcade }) => arcade.freezeTime());

/** A replay is prepared in slices, between which the clock has to run. */
async function untilWatching(arcade) {
  await expect(async () => {
    await arcade.pass(1);
    expect(await arcade.button("Take over").isVisible()).toBe(true);
  }).toPass();
}

async function ticksIn(arcade, ms) {
  const { tick } = await arcade.snapshot();
  await arcade.pass(ms);
  return (await arcade.snapshot()).tick - tick;
}

test("the computer fills a board at the chosen speed, and earns no score", async ({ arcade, page }) => {
  await arcade.open("#/snake?board=10x10");
  await picker(page, "Board").click();
  await arcade.link("Watch the computer").click();
  await untilWatching(arcade);
  await page.getByLabel("Playback speed").selectOption("1");
  expect(await ticksIn(arcade, 500)).toBeLessThan(4);
  await page.getByLabel("Playback speed").selectOption("256");
  expect(await ticksIn(arcade, 200)).toBeGreaterThan(200);
  while ((await arcade.snapshot()).phase === "running") await arcade.pass(500);
  const { outcome, snakes } = await arcade.snapshot();
  expect([outcome, snakes[0].cells.length]).toEqual(["won", 100]);
  await expect(arcade.button("Take over")).toBeDisabled();
  await arcade.open("#/scores");
  await expect(page.getByText(NO_SCORES)).toBeVisible();
});

test("the route can be hidden and shown again", async ({ arcade, page }) => {
  await arcade.open(WATCH);
  await untilWatching(arcade);
  await page.getByLabel("Position").fill("1");
  const picture = () => page.getByRole("img", { name: "Playfield" }).evaluate((canvas) => canvas.toDataURL());
  const withRoute = await picture();
  await page.getByLabel("Show route").uncheck();
  await expect.poll(picture).not.toBe(withRoute);
  await page.getByLabel("Show route").check();
  await expect.poll(picture).toBe(withRoute);
});

test("a steering key takes over at once", async ({ arcade, page }) => {
  await arcade.open(WATCH);
  await untilWatching(arcade);
  await arcade.pass(500);
  const watched = await arcade.snapshot();
  await page.keyboard.press("ArrowUp");
  expect(await arcade.untilPhase("countdown")).toEqual({ ...watched, phase: "countdown" });
});

test("a run that is taken over is never listed, and leaves the player's own run waiting", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/snake?board=16x16&seed=2");
  await page.keyboard.press("ArrowUp");
  await arcade.pass(500);
  await page.keyboard.press("KeyP");
  const own = await arcade.untilPhase("paused");

  await arcade.open(WATCH);
  await untilWatching(arcade);
  await page.getByLabel("Position").fill("200");
  const watched = await arcade.snapshot();
  expect(watched.score).toBeGreaterThan(0);
  await arcade.button("Take over").click();
  expect(await arcade.untilPhase("countdown")).toEqual({ ...watched, phase: "countdown" });
  await page.keyboard.press("ArrowUp");
  while ((await arcade.snapshot()).phase === "running") await arcade.pass(500);
  await arcade.pass(1000);
  await expect(arcade.button("Play again")).toBeVisible();

  await arcade.open("#/scores");
  await expect(page.getByText(NO_SCORES)).toBeVisible();
  await arcade.open();
  await arcade.button("Continue").click();
  expect(await arcade.untilPhase("countdown")).toEqual({ ...own, phase: "countdown" });
});

test("a board that is not on offer is refused, naming those that are", async ({ arcade, page }) => {
  await arcade.open("#/autopilot?board=11x11");
  await expect(page.getByRole("alert")).toContainText("10x10, 16x16, 24x24, 16x26");
});

test("a run that is taken over can be continued after Exit, and is not replaced unasked", async ({
  arcade,
  page,
}) => {
  await arcade.open(WATCH);
  await untilWatching(arcade);
  await page.getByLabel("Position").fill("200");
  await arcade.button("Take over").click();
  const taken = await arcade.untilPhase("countdown");
  await page.keyboard.press("p");
  await arcade.button("Exit").click();
  await expect(arcade.button("Continue")).toBeVisible();
  await page.keyboard.press("ArrowUp");
  await expect(page.getByRole("dialog")).toContainText("This ends the run that you took over before.");
  await arcade.open();
  await arcade.button("Continue Taken over from the computer").click();
  expect(await arcade.untilPhase("countdown")).toEqual(taken);
});
