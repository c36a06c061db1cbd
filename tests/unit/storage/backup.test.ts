import fc from "fast-check";
import { expect, test } from "vitest";
import { writeReplayFile } from "../../../src/engine/replay-file.ts";
import { allRules } from "../../../src/games/headless.ts";
import { gatherBackup, mergeBackup } from "../../../src/storage/backup.ts";
import { exportOf } from "../../../src/storage/backup-export.ts";
import { readBackupFile } from "../../../src/storage/backup-file.ts";
import { readPictures, writePicture } from "../../../src/storage/pictures.ts";
import { wonReplay } from "../support/runs.ts";
import { at, behind, dump, fillDisk, LIST, openTab, useEmptyDevice, wipe } from "./device.ts";

useEmptyDevice();

async function exported({ connection, runs } = openTab(), maxBytes = undefined) {
  return exportOf(await gatherBackup(connection, runs), allRules, maxBytes).text;
}
const imported = (text) => mergeBackup(openTab().connection, readBackupFile(text, allRules));
const putName = (value, changedAt) =>
  behind((database) => database.put("settings", { key: "name", value, changedAt }));

/** The backup of a device that saved these `[run, ended]` pairs. It leaves the device empty. */
async function backupOf(...saves) {
  const tab = openTab();
  for (const [run, ended] of saves) await tab.runs.save(run, ended);
  const text = await exported(tab);
  wipe();
  return text;
}

async function furnish() {
  const { connection, runs } = openTab();
  await runs.save(at(80, { id: "done", outcome: "lost", splits: [100, null] }), true);
  await runs.save(
    { ...at(40, { id: "daily", slot: "daily" }), ghost: writeReplayFile(wonReplay(), 970) },
    false,
  );
  await runs.save(at(30), false);
  await writePicture(connection, "fruit", new Blob([Uint8Array.of(0, 255, 62)], { type: "image/png" }));
  await putName("玩家", 5);
}

test("export, wipe and import give the same data, and a second import changes nothing", async () => {
  await furnish();
  const text = await exported();
  wipe();
  expect(await imported(text)).toBe(3);
  expect(await exported()).toBe(text);
  expect((await openTab().runs.load("daily")).ghost).toBe(writeReplayFile(wonReplay(), 970));
  expect(new Uint8Array((await readPictures(openTab().connection))[0].bytes)).toEqual(
    Uint8Array.of(0, 255, 62),
  );
  const before = await dump();
  expect(await imported(text)).toBe(0);
  expect(await dump()).toEqual(before);
});

test("an old backup brings back neither a run that has since ended nor an older setting", async () => {
  await furnish();
  const text = await exported();
  const { runs } = openTab();
  await runs.load("snake");
  await runs.save(at(300, { outcome: "lost" }), true);
  await putName("newer", 6);
  const before = await dump();
  expect(await imported(text)).toBe(0);
  expect(await dump()).toEqual(before);
});

test("of two endings of one run, the higher score stays even if the other lasted longer", async () => {
  const text = await backupOf([at(200, { score: 10, outcome: "lost" }), true]);
  await openTab().runs.save(at(100, { score: 90, outcome: "lost" }), true);
  await imported(text);
  expect(await openTab().runs.topTen(LIST)).toMatchObject([{ score: 90 }]);
});

test("a slot keeps the run that was played last, and the other is listed", async () => {
  const text = await backupOf([at(90, { id: "later" }), false]);
  await openTab().runs.save(at(40, { id: "earlier" }), false);
  await imported(text);
  expect(await dump()).toMatchObject({ waiting: [{ id: "later" }], results: [{ id: "earlier" }] });
});

test("in any order, imports keep each run once at its best, and every listed score's replay", async () => {
  const save = fc.tuple(fc.nat(13), fc.integer({ min: 20, max: 150 }), fc.boolean());
  const device = fc.uniqueArray(save, { selector: ([id]) => id, maxLength: 12, size: "max" });
  await fc.assert(
    fc.asyncProperty(fc.array(device, { minLength: 2, maxLength: 3 }), async (devices) => {
      wipe();
      const texts = [];
      for (const saves of devices) {
        texts.push(await backupOf(...saves.map(([id, ticks, ended]) => [at(ticks, { id: `${id}` }), ended])));
      }
      for (const text of texts) await imported(text);
      const { results, waiting } = JSON.parse(await exported());
      const furthest = new Map(
        devices
          .flat()
          .toSorted((a, b) => a[1] - b[1])
          .map(([id, ticks]) => [`${id}`, ticks]),
      );
      expect([...results, ...waiting].map(({ id, ticks }) => [id, ticks]).sort()).toEqual(
        [...furthest].sort(),
      );
      for (const { id, ticks } of [...(await openTab().runs.topTen(LIST)), ...waiting]) {
        expect([...results, ...waiting].find((run) => run.id === id).commands).toEqual(at(ticks).commands);
      }
      for (const text of texts) expect(await imported(text)).toBe(0);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test.each(["settings", "pictures", "commands", "results", "waiting", "ghosts"])(
  "an import that runs out of space in %s applies nothing",
  async (store) => {
    await furnish();
    const text = await exported();
    wipe();
    fillDisk((name) => name === store);
    expect(await imported(text)).toBe("full");
    expect(Object.values(await dump()).flat()).toEqual([]);
  },
);

test("an export from a full disk holds the runs that could not be stored", async () => {
  const tab = openTab();
  await tab.runs.save(at(10), false);
  fillDisk();
  await tab.runs.save(at(60), true);
  await tab.runs.save(at(20, { id: "next" }), false);
  expect(readBackupFile(await exported(tab), allRules)).toMatchObject({
    results: [{ id: "run", commands: at(60).commands }],
    waiting: [{ id: "next", commands: at(20).commands }],
  });
});

test("an export that would pass the limit leaves out the longest replay, and no score", async () => {
  const tab = openTab();
  for (const ticks of [30, 900, 60]) await tab.runs.save(at(ticks, { id: `${ticks}` }), true);
  const limit = Buffer.byteLength(await exported(tab)) - 1;
  const text = await exported(tab, limit);
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(limit);
  expect(JSON.parse(text).results.map(({ id, commands }) => [id, Boolean(commands)])).toEqual([
    ["30", true],
    ["60", true],
    ["900", false],
  ]);
  await expect(exported(tab, 100)).rejects.toThrow("over the limit");
});
