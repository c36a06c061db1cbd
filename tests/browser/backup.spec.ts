import { mkdir, readFile } from "node:fs/promises";
import { drive, expect, PHONE, test } from "./support/arcade.ts";
import {
  backupWith,
  download,
  eraseDatabase,
  importBackup,
  pause,
  playFor,
  playToEnd,
  readDatabase,
  readReviewedDatabase,
  resultIn,
  upload,
  WIDE_RUN,
} from "./support/keeping.ts";
import { LIMITS, refusal } from "./support/limits.ts";
import { disclose } from "./support/runs.ts";

test.use({ viewport: { width: 480, height: 640 } });
test.beforeEach(({ arcade }) => arcade.freezeTime());

/** An import chooses the list that the scores screen opens on. */
function withoutLastList(text) {
  const backup = JSON.parse(text);
  return { ...backup, settings: backup.settings.filter(({ key }) => key !== "lastList") };
}

test("export, wipe and import give the same data, and importing again loses nothing newer", async ({
  arcade,
  page,
}) => {
  const { score } = await playToEnd(arcade);
  await playFor(arcade, WIDE_RUN, 300);
  await page.keyboard.press("ArrowUp");
  const waiting = await pause(arcade);
  await arcade.open("#/settings");
  await disclose(page, "How it works");
  await expect(page.getByText("Safari and the home-screen app keep separate data")).toBeVisible();
  await page.getByLabel("Player name").fill("玩家 🐍");
  await upload(
    page,
    "Fruit picture",
    await readFile(new URL("../../public/icon-192.png", import.meta.url)),
    "a.png",
  );
  await expect.poll(async () => (await readDatabase(page)).pictures).toHaveLength(1);
  const text = await download(arcade, "Export backup");
  await expect(page.getByText("Backup exported.")).toBeVisible();

  await eraseDatabase(page);
  await page.reload();
  await expect(page.getByLabel("Player name")).toHaveValue("");
  await importBackup(arcade, text, 2);
  await expect(page.getByLabel("Player name")).toHaveValue("玩家 🐍");
  expect(withoutLastList(await download(arcade, "Export backup"))).toEqual(withoutLastList(text));
  await arcade.expectScores([score]);
  await arcade.open("#/snake/play");
  expect(await arcade.untilPhase("paused")).toEqual(waiting);

  await playToEnd(arcade);
  await arcade.open("#/settings");
  const before = await readReviewedDatabase(page);
  await importBackup(arcade, text, 0);
  expect(await readDatabase(page)).toEqual(before);
  await arcade.expectScores([score, score]);
});

test("a file that is not a sound backup is refused with the cause, and none of it is applied", async ({
  arcade,
  page,
}) => {
  const settings = [{ key: "name", value: "x", changedAt: 1 }];
  const backup = {
    format: "pocket-arcade-backup",
    version: 1,
    settings,
    pictures: [],
    results: [],
    waiting: [],
  };
  await arcade.open("#/settings");
  for (const [text, cause] of [
    [JSON.stringify(backup).slice(0, -9), "cut short"],
    ['{"highScore":3}', "not a Pocket Arcade backup"],
    [JSON.stringify({ ...backup, version: 3 }), "newer version"],
    [JSON.stringify({ ...backup, results: [{}] }), "results.0.id is missing"],
  ]) {
    await upload(page, "Import backup", text);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect((await readDatabase(page)).settings).toEqual([]);
});

test("each input that is over its limit is refused by name", async ({ arcade, page }, { outputDir }) => {
  await mkdir(outputDir, { recursive: true });
  for (const limit of LIMITS) {
    await arcade.open(limit.screen);
    const handIn = await limit.prepare(page, outputDir);
    await handIn();
    await expect(refusal(page, limit)).toBeVisible();
  }
});

async function wavesRun(arcade, ms) {
  await playFor(arcade, "#/tanks?mode=waves&seed=1", ms);
  return pause(arcade);
}

test("an imported run takes the place of one that never moved, and waits beside one that did", {
  tag: "@matrix",
}, async ({ arcade, page }) => {
  const theirs = await wavesRun(arcade, 1000);
  await arcade.open("#/settings");
  const text = await download(arcade, "Export backup");

  await eraseDatabase(page);
  await page.reload();
  await arcade.start("#/tanks?mode=waves");
  await importBackup(arcade, text, 1);
  await arcade.open();
  await arcade.button("Continue").click();
  expect(await arcade.untilPhase("countdown")).toEqual({ ...theirs, phase: "countdown" });

  await arcade.open();
  await arcade.button("Continue").waitFor();
  await arcade.pass(1);
  await eraseDatabase(page);
  await page.reload();
  const own = await wavesRun(arcade, 500);
  await importBackup(arcade, text, 1);
  await expect(page.getByText("1 run waits on Home beside your own.")).toBeVisible();
  for (const { tick } of [theirs, own]) {
    await arcade.open();
    // The run that was played last is on the large button, so the two must not share a time.
    await arcade.pass(1);
    await arcade.button("Continue Tank Battle").click();
    expect((await arcade.untilPhase("countdown")).tick).toBe(tick);
  }
});

test("a phone's backup replaces no name, picture, drawing or D-pad on a desktop until the player says so", {
  tag: "@matrix",
}, async ({ arcade, page, browser, server }) => {
  async function furnish(device, name, icon, keys) {
    await device.open("#/editor");
    for (const key of keys) await device.page.getByRole("button", { name: "Maze grid" }).press(key);
    await device.page.getByLabel("Maze name").fill(`${name}'s`);
    await device.open("#/settings");
    await device.page.getByLabel("Player name").fill(name);
    await upload(
      device.page,
      "Fruit picture",
      await readFile(new URL(`../../public/${icon}.png`, import.meta.url)),
    );
    await device.button("Reset Fruit picture").waitFor();
  }
  const pictures = async () => (await readDatabase(page)).pictures.map(({ bytes }) => bytes.length);
  await furnish(arcade, "Bo", "icon-192", ["Space"]);
  const phone = drive(await browser.newPage({ ...PHONE, locale: "en-US" }), server.url);
  await furnish(phone, "Al", "icon-maskable", ["ArrowDown", "Space"]);
  await phone.page.getByRole("radio", { name: "Left", exact: true }).check();
  await disclose(phone.page);
  await phone.page.getByLabel("Split times").check();
  const text = await download(phone, "Export backup");
  await phone.page.close();

  const own = await pictures();
  await importBackup(arcade, text, 0);
  await expect(page.locator(".import-report .notice")).toContainText(
    /Settings added: Split times.*drawing is now one of your mazes/,
  );
  await expect(page.getByLabel("Player name")).toHaveValue("Bo");
  await expect(page.getByRole("radio", { name: "Hidden" })).toBeChecked();
  expect(await pictures()).toEqual(own);
  await expect(page.locator(".conflict > b")).toHaveText(["Player name", "D-pad", "Fruit picture"]);
  for (const label of ["Player name", "Fruit picture"])
    await arcade.button(`Use the backup’s ${label}`).click();
  await expect(page.getByLabel("Player name")).toHaveValue("Al");
  await expect.poll(pictures).not.toEqual(own);
  await arcade.open("#/editor");
  await expect(page.getByLabel("Maze name")).toHaveValue("Bo's");
  await expect(page.locator(".own-maze h3")).toHaveText(["Al's"]);
});

test("a long import shows its progress, and Cancel leaves nothing of it", async ({ arcade, page }) => {
  const result = resultIn({}, { score: 10 });
  await arcade.open("#/settings");
  await upload(
    page,
    "Import backup",
    backupWith({ results: Array.from({ length: 40_000 }, (_, id) => ({ ...result, id: `${id}` })) }),
  );
  await expect
    .poll(() => page.getByRole("progressbar").evaluate(({ value }) => value), { intervals: [50] })
    .toBeGreaterThan(0.28);
  await arcade.button("Cancel").click();
  await expect(page.getByText("Nothing was imported: it was cancelled.")).toBeVisible();
  expect((await readDatabase(page)).results).toEqual([]);
});
