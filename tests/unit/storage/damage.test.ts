import fc from "fast-check";
import { expect, test } from "vitest";
import { BadInput, orBadInput } from "../../../src/engine/bad-input.ts";
import { playOut } from "../../../src/engine/playback.ts";
import { checkReplay } from "../../../src/engine/replay-parts.ts";
import { allAtOnce } from "../../../src/engine/work.ts";
import { snakeRules } from "../../../src/games/snake/rules/index.ts";
import { writingBackupFile } from "../../../src/storage/backup/file.ts";
import { readHistory, repairHistory } from "../../../src/storage/history.ts";
import { loadSettings } from "../../../src/storage/settings.ts";
import { damagedData, damagedText } from "../support/damage.ts";
import {
  at,
  behind,
  dump,
  exported,
  imported,
  LIST,
  openTab,
  readBackup,
  useEmptyDevice,
  wipe,
} from "./device.ts";

useEmptyDevice();

const inFile = ({ record, commands }) => ({ ...record, commands });
const TEXT = await allAtOnce(
  writingBackupFile({
    progress: [{ key: "maze:1", value: 20 }],
    settings: [{ key: "name", value: "玩家", changedAt: 1 }],
    pictures: [{ slot: "fruit", type: "image/png", bytes: new ArrayBuffer(4), changedAt: 1 }],
    results: [inFile(at(12, { id: "done", figures: { length: 4 } }))],
    waiting: [inFile(at(8))],
  }),
).text();

test.each([
  ["cut short", TEXT.slice(0, -20), "cut short"],
  ["empty", "", "empty"],
  ["another app's", '{"scores":[]}', "not a Pocket Arcade backup"],
  ["from a newer version", TEXT.replace('"version":2', '"version":3'), "newer version"],
  ["nested without end", TEXT.replace('"玩家"', "[".repeat(1e5) + "]".repeat(1e5)), "nested"],
  ["given too long a name", TEXT.replace('"name":""', `"name":"${"x".repeat(25)}"`), "results.0.name"],
  ["given an infinite figure", TEXT.replace('"length":4', '"length":1e999'), "results.0.figures.length"],
  ["given a list for a config", TEXT.replace(/"config":\{.*?\}/, '"config":[]'), "results.0.config"],
])("a backup that is %s is refused with the cause", (_, text, cause) => {
  expect(() => readBackup(text)).toThrow(cause);
});

test("a damaged backup is refused as bad input, or else can be merged and exported again", async () => {
  await fc.assert(
    fc.asyncProperty(damagedText(TEXT), async (text) => {
      const backup = orBadInput(() => readBackup(text));
      if (backup instanceof BadInput) return;
      wipe();
      await imported(text);
      const again = readBackup(await exported());
      expect([again.results.length, again.waiting.length]).toEqual([
        backup.results.length,
        backup.waiting.length,
      ]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

const anything = fc.anything({
  maxDepth: 1,
  withBigInt: true,
  withDate: true,
  withMap: true,
  withTypedArray: true,
});
const damaged = (record, key) =>
  damagedData(record, anything).map((copy) => ({ ...copy, [key]: record[key] }));

test("a damaged record hides no other, stays in place, and never spoils an export", async () => {
  const result = { ...at(30, { id: "bad" }).record, list: LIST };
  const damage = fc.oneof(
    fc.tuple(fc.constant("results"), damaged(result, "id")),
    fc.tuple(fc.constant("waiting"), damaged(at(20, { id: "going" }).record, "id")),
    fc.tuple(fc.constant("settings"), damaged({ key: "name", value: "", changedAt: 1 }, "key")),
    fc.tuple(fc.constant("commands"), damagedData(at(20).commands, anything), fc.constant(["going", 0])),
    fc.tuple(fc.constant("ghosts"), anything, fc.constant("going")),
  );
  await fc.assert(
    fc.asyncProperty(damage, async ([store, record, key]) => {
      wipe();
      const { connection, runs } = openTab();
      await runs.save(at(60, { id: "good" }), true);
      await runs.save(at(20, { id: "going" }), false);
      await behind((database) => database.put(store, record, key));
      const before = await dump();

      await loadSettings(connection);
      const saved = await runs.load("snake");
      if (saved)
        orBadInput(() => playOut(checkReplay([snakeRules], { ...saved.record, commands: saved.commands })));
      const text = await exported({ connection, runs });
      const views = [
        await runs.topTen(LIST),
        (await readHistory(connection, runs)).summaries[0].recent,
        readBackup(text).results,
      ];
      for (const results of views) expect(results.map(({ id }) => id)).toContain("good");
      expect(connection.problem.value).toBeNull();
      expect(await dump()).toEqual(before);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("damaged results and waiting runs are counted for the player", async () => {
  const { connection, runs } = openTab();
  await runs.save(at(60), true);
  await behind((database) =>
    Promise.all(["results", "waiting"].map((store) => database.put(store, { id: "bad" }))),
  );
  await repairHistory(connection);
  expect(await readHistory(connection, runs)).toMatchObject({ summaries: [{ runs: 1 }], damaged: 2 });
});

test.each([
  ["summaries", { list: LIST, day: "" }, undefined],
  ["totals", { records: "many" }, "results"],
])("damaged %s are made again from the results, even after another run", async (store, record, key) => {
  const { connection, runs } = openTab();
  await runs.save(at(60, { score: 10 }), true);
  await behind((database) => database.put(store, record, key));
  await runs.save(at(60, { id: "next", score: 20 }), true);
  await repairHistory(connection);
  expect(await readHistory(connection, runs)).toMatchObject({
    summaries: [{ runs: 2 }],
    games: { snake: { points: 30 } },
  });
});
