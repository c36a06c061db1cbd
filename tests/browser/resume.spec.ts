import { playOut } from "../../src/engine/playback.ts";
import { snapshot } from "../../src/engine/run.ts";
import { allRules } from "../../src/games/headless.ts";
import { expect, test } from "./support/arcade.ts";
import {
  finish,
  pause,
  playFor,
  putRecord,
  readDatabase,
  secondTab,
  untilSaved,
  WIDE_RUN,
} from "./support/keeping.ts";

const TANKS_RUN = "#/tanks?mode=waves&seed=26";

test.use({ viewport: { width: 480, height: 400 } });
test.beforeEach(({ arcade }) => arcade.freezeTime());

async function playOn(arcade, ms) {
  await arcade.button("Continue").click();
  await arcade.untilPhase("countdown");
  await arcade.page.keyboard.press("ArrowRight");
  await arcade.pass(ms);
}

for (const [game, link] of [
  ["snake", WIDE_RUN],
  ["tanks", TANKS_RUN],
]) {
  test(`a run of ${game} comes back paused after a reload, and has the future that its replay has`, async ({
    arcade,
    page,
  }) => {
    await playFor(arcade, link, 1000);
    const before = await pause(arcade);
    await page.reload();
    expect(await arcade.untilPhase("paused")).toEqual(before);

    await playOn(arcade, 900);
    const after = await pause(arcade);
    expect(after.tick).toBeGreaterThan(before.tick);
    const { waiting, commands } = await readDatabase(page);
    const rules = allRules.find((candidate) => candidate.game === game);
    const { state } = playOut({ ...waiting[0], rules, commands: commands.flat() });
    expect(after).toEqual({ ...snapshot(rules, state), phase: "paused" });
  });
}

test("each game keeps its own run, and Start says that it ends one, whose score counts", async ({
  arcade,
  page,
}) => {
  await playFor(arcade, WIDE_RUN, 1800);
  const { score } = await pause(arcade);
  await playFor(arcade, TANKS_RUN, 200);
  const tanks = await pause(arcade);
  await arcade.open();
  for (const name of ["Continue", "Continue Free play"]) await expect(arcade.button(name)).toBeVisible();

  await arcade.open(WIDE_RUN);
  await expect(page.getByText("Starting ends your waiting run")).toBeVisible();
  await expect(arcade.button("Start"), "a link asks for a new run").toHaveClass(/primary/);
  await arcade.button("Start").click();
  await untilSaved(page, await arcade.untilPhase("countdown"));
  await arcade.expectScores([score]);
  await arcade.open("#/tanks/play");
  expect(await arcade.untilPhase("paused")).toEqual(tanks);
});

test("a run is saved within each second of play, and when the page is hidden", async ({ arcade, page }) => {
  await playFor(arcade, WIDE_RUN, 1000);
  await expect.poll(async () => (await readDatabase(page)).waiting[0]?.ticks).toBeGreaterThan(0);
  await arcade.pass(200);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await untilSaved(page, await arcade.untilPhase("paused"));
});

test("a run that another tab has finished is not finished again", async ({ arcade, page, server }) => {
  await playFor(arcade, WIDE_RUN, 1800);
  await pause(arcade);
  const other = await secondTab(arcade, server);
  await other.open("#/snake/play");
  await playOn(other, 0);
  const { score } = await finish(other);

  await arcade.button("Continue").click();
  await expect(page.getByText("This run went on in another tab.")).toBeVisible();
  await arcade.expectScores([score]);
});

test("a run whose moves are damaged says so, and is kept", async ({ arcade, page }) => {
  await playFor(arcade, WIDE_RUN, 100);
  await page.keyboard.press("ArrowUp");
  await pause(arcade);
  const [{ id }] = (await readDatabase(page)).waiting;
  await putRecord(page, "commands", [[0, "sideways"]], [id, 0]);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("The saved run cannot be continued");
  expect((await readDatabase(page)).waiting).toMatchObject([{ id }]);
});

test("a crash of ours shows a message and a way home, with the run saved", async ({ arcade, server }) => {
  // A tab of its own, because the first fails the test on any error.
  const tab = await secondTab(arcade, server);
  await playFor(tab, WIDE_RUN, 700);
  const { tick } = await tab.snapshot();
  await tab.page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = () => {
      CanvasRenderingContext2D.prototype.drawImage = drawImage;
      // The frozen clock catches what its callbacks throw, so the page is told as a browser would tell it.
      const error = new Error("A fault in drawing");
      reportError(error);
      throw error;
    };
  });
  const message = tab.page.getByRole("alert").filter({ hasText: "Something went wrong" });
  await expect(tab.pass(100)).rejects.toThrow("A fault in drawing");
  await expect(message).toContainText("Your run was saved");
  await tab.button("Home").click();
  await tab.button("Continue").click();
  expect((await tab.untilPhase("countdown")).tick).toBeGreaterThanOrEqual(tick);
});

test("the crash screen does not say that a run was saved when none was", async ({ arcade, server }) => {
  const tab = await secondTab(arcade, server);
  await playFor(tab, WIDE_RUN, 700);
  await pause(tab);
  await tab.open("#/settings");
  await tab.page.getByLabel("Player name").waitFor();
  await tab.page.evaluate(() => reportError(new Error("A fault in a menu")));
  await expect(tab.page.getByRole("alert")).toContainText("The fault is ours.");
  await tab.pass(100);
  await expect(tab.page.getByRole("alert")).not.toContainText("saved");
});
