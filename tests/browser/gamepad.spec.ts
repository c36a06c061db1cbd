import { expect, test } from "./support/arcade.ts";
import { fakeGamepads, hold, press } from "./support/gamepads.ts";
import { levelsUpTo, openHaving } from "./support/journey.ts";
import { headingOf, passSteps, quickPlay, tile } from "./support/runs.ts";

async function moveTo(arcade, target) {
  await expect(target).toBeVisible();
  const focused = () => target.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 60 && !(await focused()); presses++) await press(arcade, "down");
  await expect(target).toBeFocused();
}

test.beforeEach(async ({ arcade, page }) => {
  await arcade.freezeTime();
  await page.addInitScript(fakeGamepads);
  await arcade.open();
  await arcade.stored();
});

test("a gamepad alone sets up a run, steers by pad and stick, pauses and leaves", async ({
  arcade,
  page,
}) => {
  await moveTo(arcade, tile(page, "Free play"));
  await press(arcade, "confirm");
  await moveTo(arcade, page.getByRole("slider", { name: "Speed" }));
  await press(arcade, "left");
  await moveTo(arcade, arcade.button("Start"));
  await press(arcade, "confirm");
  expect((await arcade.untilPhase("countdown")).stepMs).toBe(215);
  await press(arcade, "up");
  expect(headingOf(await passSteps(arcade, 1))).toBe("up");
  await hold(arcade, null, { axes: [0.3, 0.1] });
  expect(headingOf(await passSteps(arcade, 1))).toBe("up");
  await hold(arcade, null, { axes: [-0.9, 0.3] });
  expect(headingOf(await passSteps(arcade, 1))).toBe("left");
  await press(arcade, "start");
  await expect(arcade.button("Continue")).toBeFocused();
  await press(arcade, "back");
  await expect(quickPlay(page).getByRole("button", { name: "Continue" })).toBeVisible();
});

test("gamepads are polled only while one is connected", async ({ arcade, page }) => {
  async function pollsInTenFrames() {
    const before = await page.evaluate(() => window.polls);
    await arcade.pass(160);
    return (await page.evaluate(() => window.polls)) - before;
  }
  expect(await pollsInTenFrames()).toBe(0);
  await hold(arcade, null);
  expect(await pollsInTenFrames()).toBe(10);
  await page.evaluate(() => window.pads.pop());
  expect([await pollsInTenFrames(), await pollsInTenFrames()]).toEqual([1, 0]);
});

test("in a right-to-left menu, left leads on to the left @matrix", async ({ arcade, page }) => {
  await arcade.open("#/settings");
  await page.getByRole("radio", { name: "العربية" }).check();
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  const [first, second] = await page.locator(".segments input").all();
  await moveTo(arcade, first);
  await press(arcade, "left");
  await expect(second).toBeFocused();
  expect((await arcade.centreOf(second)).x).toBeLessThan((await arcade.centreOf(first)).x);
});

test("a gamepad enters the Journey's trail at the chosen level @matrix", async ({ arcade }) => {
  await openHaving(arcade, "#/journey", levelsUpTo(12));
  await moveTo(arcade, arcade.button("Play"));
  await press(arcade, "up");
  await expect(arcade.button("Level 13, not finished")).toBeFocused();
  await press(arcade, "up");
  await expect(arcade.button("Level 14, puzzle, not finished")).toBeFocused();
});

test("a gamepad draws a maze, and leaves the board at its edge @matrix", async ({ arcade, page }) => {
  await arcade.open("#/editor");
  const grid = arcade.button("Maze grid");
  await hold(arcade, null);
  await grid.focus();
  for (const control of ["right", "down", "confirm", "left"]) await press(arcade, control);
  await expect(grid).toBeFocused();
  await press(arcade, "left");
  await expect(grid).not.toBeFocused();
  await page.getByRole("button", { name: "Try it" }).click();
  expect((await arcade.untilPhase("countdown")).walls).toEqual([[1, 1]]);
});
