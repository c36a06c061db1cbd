import { category } from "../../src/games/tanks/definition/options.ts";
import { playWaves, standingStill, startWavesRun } from "../bench/tank-players.ts";
import { savedRun } from "../unit/support/runs.ts";
import { expect, PHONE, test } from "./support/arcade.ts";
import { lostRun, putWaiting, showResult, wonRun } from "./support/campaign.ts";
import { backupWith, download, eraseDatabase, importBackup, readDatabase } from "./support/keeping.ts";
import { quickPlay, tile, untilStored } from "./support/runs.ts";

test.use({ ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" });

test.beforeEach(async ({ arcade }) => {
  await arcade.freezeTime();
  await arcade.open();
  await expect(tile(arcade.page, "Tank Battle")).toBeVisible();
});

const radio = (page, name) => page.getByRole("radio", { name });
const waitingConfig = (page) => expect.poll(async () => (await readDatabase(page)).waiting[0]?.config);

test("a new player finds the map with one region open, and Original a tap away", async ({ arcade, page }) => {
  await tile(page, "Tank Battle").click();
  await expect(radio(page, "Dunes")).toBeChecked();
  await expect(radio(page, "Harbour Beat Fortress")).toBeDisabled();
  await expect(radio(page, "Endless")).toHaveCount(0);
  await radio(page, "Cadet").check();
  await page.getByLabel("2 players").check();
  await expect(page.getByText("Each drags on one half")).toBeVisible();
  await arcade.button("Original").click();
  await radio(page, "Waves").click();
  await untilStored(page, "choices:tanks", { mode: "waves", difficulty: "cadet", players: 2 });
  await page.reload();
  await expect(radio(page, "Cadet")).toBeChecked();
  await arcade.link("Help").click();
  await expect(page.getByRole("heading", { name: "Tank Battle" })).toBeInViewport();
  // Three rules, ten enemies and an elite, four bosses, three kinds of cover, five pick-ups and twelve upgrades.
  await expect(page.locator(".field-guide li canvas")).toHaveCount(38);
});

test("a link opens a locked region, and its parts are not remembered", async ({ arcade, page }) => {
  await arcade.open("#/tanks?mode=waves&difficulty=general&region=3&players=2&seed=5");
  await expect(radio(page, "Snowfield")).toBeChecked();
  await expect(page.getByText("Seed 5")).toBeVisible();
  await radio(page, "Dunes").check();
  await radio(page, "Snowfield").check();
  await arcade.button("Start").click();
  await waitingConfig(page).toEqual({ mode: "waves", difficulty: "general", region: 3, players: 2 });

  await arcade.start("#/tanks?mode=waves&endless=yes&parts=twin");
  await waitingConfig(page).toMatchObject({ parts: ["twin"] });
  await untilStored(page, "choices:tanks", {
    mode: "waves",
    difficulty: "captain",
    players: 1,
    endless: "yes",
  });
});

test("a waiting run's medal moves the map on once, outlives the run, and is in a backup", async ({
  arcade,
  page,
}) => {
  await putWaiting(page, lostRun());
  await arcade.open("#/tanks");
  await expect(radio(page, "Harbour")).toBeChecked();
  await expect(arcade.button("Continue")).toHaveClass(/primary/);
  await expect(arcade.button("Continue")).toHaveAccessibleDescription(/^Score /);
  await radio(page, "Dunes Medals: Cadet").check();
  await untilStored(page, "choices:tanks", { mode: "waves", region: 1 });
  await page.reload();
  await expect(radio(page, "Dunes")).toBeChecked();
  await arcade.button("Start").click();
  const question = page.getByRole("dialog", { name: /Starting ends your waiting run/ });
  await question.getByRole("button", { name: "Start" }).click();
  await waitingConfig(page).toMatchObject({ difficulty: "captain", region: 1 });

  await arcade.open("#/settings");
  await arcade.pass(1000);
  const backup = await download(arcade, "Export backup");
  await eraseDatabase(page);
  await page.reload();
  await importBackup(arcade, backup, 1);
  await arcade.open("#/tanks");
  await expect(page.getByRole("img", { name: "1 of 12 medals" })).toBeVisible();
});

test("a lost run shows its medal and its parts, and goes on from the region reached", async ({
  arcade,
  page,
}) => {
  await showResult(arcade, lostRun());
  await expect(page.getByRole("img", { name: "Dunes: bronze medal" })).toBeVisible();
  // The wreck still lies on its terrain, which fills the screen though the field has made room.
  await expect(page.locator(".terrain")).toBeVisible();
  const { y, height } = await page.locator(".terrain canvas").boundingBox();
  expect(y + height).toBeGreaterThanOrEqual(PHONE.viewport.height);
  const parts = page.getByRole("list", { name: "Parts fitted" }).getByRole("listitem");
  await expect(parts).toHaveCount(Object.keys(lostRun().state.tanks[0].upgrades).length);
  await expect(arcade.button("Play again")).toBeVisible();
  await arcade.pass(1000);
  await arcade.button("Go on from the Harbour").click();
  await waitingConfig(page).toMatchObject({ difficulty: "cadet", region: 2 });
});

test("a victory takes the same tank into endless play, which the map then offers", async ({
  arcade,
  page,
}) => {
  await showResult(arcade, wonRun());
  await expect(page.getByRole("dialog", { name: "You win!" })).toContainText("You beat Eclipse");
  await expect(arcade.button("Exit")).toBeVisible();
  await arcade.pass(1000);
  await arcade.button("Go on to endless").click();
  const { upgrades } = await arcade.until((run) => run.wave === 41);
  expect(upgrades).toEqual(wonRun().state.tanks[0].upgrades);
  await arcade.open("#/tanks");
  await expect(radio(page, "Endless")).toBeChecked();
});

test("Scores and Home tell the two revisions apart", async ({ arcade, page }) => {
  const filed = (id, run) => {
    const { record, commands } = savedRun(run, { id, category: category(run.state) });
    return { ...record, commands };
  };
  const played = (config, revision, isDone?) =>
    playWaves(startWavesRun(config, 1, revision), [standingStill()], isDone);
  const results = [filed("a", played({}, 1)), filed("b", played({ region: 2 }, 2))];
  const waiting = [
    filed(
      "c",
      played({}, 1, ({ tick }) => tick > 50),
    ),
  ];
  await importBackup(arcade, backupWith({ results, waiting }), 3);
  await arcade.open("#/scores");
  await expect(page.locator("option")).toHaveText([
    /Waves · Captain · From the Harbour$/,
    /Waves · rules 1$/,
  ]);
  await arcade.open();
  await expect(quickPlay(page).locator("small").first()).toHaveText("Waves");
});

test("sideways, the key for the next prize stays where it is @matrix", async ({ arcade, page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await showResult(arcade, lostRun());
  await arcade.pass(1000);
  const more = page.locator(".prize-strip .more");
  const { x, y } = await arcade.centreOf(more);
  const names = new Set();
  for (let turn = 0; turn < 4; turn++) {
    const name = await page.locator(".news b").textContent();
    names.add(name);
    await page.touchscreen.tap(x, y);
    await expect(page.locator(".news b")).not.toHaveText(name);
  }
  expect(names.size).toBeGreaterThan(2);
});
