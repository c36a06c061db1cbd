import { mkdir, readFile } from "node:fs/promises";
import { expect, test } from "./support/arcade.ts";
import {
  download,
  eraseDatabase,
  pause,
  playFor,
  playToEnd,
  readDatabase,
  upload,
  WIDE_RUN,
} from "./support/keeping.ts";
import { LIMITS, refusal } from "./support/limits.ts";

test.use({ viewport: { width: 480, height: 640 } });
test.beforeEach(({ arcade }) => arcade.freezeTime());

async function importBackup(arcade, text, added) {
  await arcade.open("#/settings");
  await upload(arcade.page, "Import backup", text);
  await expect(arcade.page.getByText(`Runs added: ${added}.`)).toBeVisible();
}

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
  const before = await readDatabase(page);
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
    [JSON.stringify({ ...backup, version: 2 }), "newer version"],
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
