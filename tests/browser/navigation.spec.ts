import { expect, test } from "./support/arcade.ts";
import { passSteps, passUntilResult, picker, playStraight, quickPlay, tile } from "./support/runs.ts";

const heading = (page, name) => page.getByRole("heading", { name, exact: true, level: 1 });
const radio = (page, name) => page.getByRole("radio", { name });

test("Back does what the browser's back does, on every menu @matrix", async ({ arcade, page }) => {
  await arcade.open();
  for (const name of ["Scores", "Help", "Settings", "Free play", "Maze maker"]) {
    await page.getByRole("link", { name }).click();
    await arcade.button("Back").click();
    await expect(heading(page, "Pocket Arcade")).toBeVisible();
    await page.goForward();
    await expect(heading(page, name)).toBeVisible();
    await page.goBack();
    await expect(heading(page, "Pocket Arcade")).toBeVisible();
  }
});

test("the browser's back closes a sheet and keeps its screen, and only then leaves", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await tile(page, "Free play").click();
  const screen = await page.locator("main.setup").elementHandle();
  await picker(page, "Board").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("hashchange", ({ newURL }) => newURL.endsWith("#/snake") && resolve(null));
        history.back();
      }),
  );
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await screen.evaluate((main) => main.isConnected)).toBe(true);
  await page.goBack();
  await expect(heading(page, "Pocket Arcade")).toBeVisible();
});

test("Exit and the browser's back both go home and keep the run for Continue", async ({ arcade, page }) => {
  const resume = quickPlay(page).getByRole("button", { name: "Continue" });
  await arcade.freezeTime();
  await arcade.open();
  await tile(page, "Free play").click();
  await arcade.button("Start").click();
  await arcade.untilPhase("countdown");
  await page.keyboard.press("ArrowUp");
  const left = await passSteps(arcade, 2);
  await page.goBack();
  await resume.click();
  expect(await arcade.untilPhase("countdown")).toEqual({ ...left, phase: "countdown" });
  await arcade.button("Pause").click();
  await arcade.button("Exit").click();
  await expect(resume).toBeVisible();
  expect(await arcade.snapshot()).toBeNull();
  await page.goForward();
  expect(await arcade.untilPhase("paused")).toEqual({ ...left, phase: "paused" });
});

test("Back from the replay or the scores of a run returns to its result, where Play again and Exit work", async ({
  arcade,
  page,
}) => {
  const result = page.getByRole("dialog", { name: "Game over" });
  await arcade.freezeTime();
  await playStraight(arcade);
  const ending = await arcade.snapshot();
  await arcade.button("Replay").click();
  await arcade.untilPhase("running");
  await arcade.button("Back").click();
  await expect(result).toContainText("Your first score here");
  expect(await arcade.snapshot()).toEqual(ending);
  await arcade.button("Scores").click();
  await expect(page.locator("td.score")).toHaveText(["10"]);
  await page.goBack();
  await arcade.button("Play again").click();
  expect(await arcade.untilPhase("countdown")).toMatchObject({ tick: 0, width: 10 });
  await page.keyboard.press("ArrowRight");
  await passUntilResult(arcade);
  await arcade.button("Scores").click();
  await expect(page.locator("td.score")).toHaveText(["10", "10"]);
  await arcade.button("Back").click();
  await arcade.button("Exit").click();
  await expect(heading(page, "Pocket Arcade")).toBeVisible();
});

test("after a reload the result is gone, and Back from its scores goes home", async ({ arcade, page }) => {
  await arcade.freezeTime();
  await playStraight(arcade);
  await arcade.button("Scores").click();
  await page.reload();
  await arcade.button("Back").click();
  await expect(heading(page, "Pocket Arcade")).toBeVisible();
});

test("a play link without a run opens its set-up, whose Back stays in the app", async ({ arcade, page }) => {
  await arcade.open("#/snake/play");
  await expect(arcade.button("Start")).toBeVisible();
  await arcade.button("Back").click();
  await expect(quickPlay(page)).toBeVisible();
});

test("set-up remembers the last choice, but a link's missing keys take their defaults", async ({
  arcade,
  page,
}) => {
  await arcade.freezeTime();
  await arcade.open("#/snake?mode=orchard&level=advanced&board=16x16&seed=42");
  await expect(page.getByText("Seed 42")).toBeVisible();
  await arcade.button("Start").click();
  expect(await arcade.until((run) => run.poison.length === 2)).toMatchObject({ stepMs: 50, width: 16 });
  await arcade.open("#/snake");
  for (const name of [/^Orchard/, "Advanced"]) await expect(radio(page, name)).toBeChecked();
  await expect(picker(page, "Board")).toHaveAccessibleName("Board Medium 16×16");
  await arcade.open("#/snake?seed=1");
  await expect(radio(page, "Classic")).toBeChecked();
  await expect(picker(page, "Board")).toHaveAccessibleName("Board Large 24×24");
});

test("a bad link names its fault and offers the defaults", async ({ arcade, page }) => {
  const causes = {
    "#/nowhere": /no screen.*nowhere/,
    "#/%E0%A4%A": /no screen/,
    "#/snake?mode=zen": /mode.*zen/,
    "#/snake?speed=26": /speed.*26/,
    "#/snake?board=7x99": /board.*7x99/,
    "#/snake?seed=4294967296": /seed.*4294967296/,
    [`#/snake?mode=${"x".repeat(256_000)}`]: /256 kB/,
    "#/snake?colour=red": /colour/,
  };
  for (const [link, cause] of Object.entries(causes)) {
    await arcade.open(link);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await arcade.button("Use the defaults").click();
  await arcade.button("Start").click();
  expect(await arcade.until(() => true)).toMatchObject({ width: 24, height: 24, stepMs: 200 });
});

test("Help's contents lead to each chapter", async ({ arcade, page }) => {
  await arcade.open("#/help");
  const contents = page.getByRole("navigation", { name: "Contents" });
  await contents.getByRole("button", { name: "Tank Battle" }).click();
  await expect(page.getByRole("heading", { name: "Tank Battle" })).toBeInViewport();
  await expect(page.locator(":focus h2")).toHaveText("Tank Battle");
  await expect(contents.getByRole("button")).toHaveText(
    await page.getByRole("heading", { level: 2 }).allTextContents(),
  );
});
