import * as v from "valibot";
import { expect, test } from "vitest";
import { playOut } from "../../../src/engine/playback.ts";
import { writeReplayFile } from "../../../src/engine/replay-file.ts";
import { setting } from "../../../src/game/settings.ts";
import { importBackup } from "../../../src/storage/backup/import.ts";
import { readHistory } from "../../../src/storage/history.ts";
import { readPictures, writePicture } from "../../../src/storage/pictures.ts";
import { loadSettings } from "../../../src/storage/settings.ts";
import { savedRun, wonReplay } from "../support/runs.ts";
import {
  at,
  behind,
  dump,
  exported,
  fillDisk,
  imported,
  LIST,
  openTab,
  readBackup,
  useEmptyDevice,
  wipe,
} from "./device.ts";

useEmptyDevice();

const NOTHING = { added: 0, advanced: 0, ended: 0, waiting: 0, spare: 0 };
const listed = async () => (await openTab().runs.topTen(LIST)).map(({ score }) => score);
const waiting = async () => (await openTab().runs.waiting()).map(({ slot, ticks }) => [slot, ticks]).sort();
const picture = (...bytes) => new Blob([Uint8Array.from(bytes)], { type: "image/png" });

/** The usual run up to one step, and then another way, with a change of speed, up to a later one. */
function branch(from, ticks, changes) {
  const commands = wonReplay().commands.toSpliced(at(from).commands.length, 0, [from, "slower"]);
  return savedRun(playOut({ ...wonReplay(), commands, ticks }), changes);
}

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
  await runs.save(
    at(80, { id: "done", outcome: "lost", splits: [100, null], earned: { "day:2027-01-01": 30 } }),
    true,
  );
  await runs.save(
    { ...at(40, { id: "daily", slot: "daily" }), ghost: writeReplayFile(wonReplay(), 970) },
    false,
  );
  await runs.save(at(30), false);
  await writePicture(connection, "fruit", picture(0, 255, 62));
  await behind((database) => database.put("settings", { key: "name", value: "玩家", changedAt: 5 }));
}

test("export, wipe and import give the same data, and a second import changes nothing", async () => {
  await furnish();
  const text = await exported();
  wipe();
  expect(await imported(text)).toEqual({ ...NOTHING, added: 3, waiting: 2 });
  expect(await exported()).toBe(text);
  expect((await openTab().runs.load("daily")).ghost).toBe(writeReplayFile(wonReplay(), 970));
  expect(await openTab().runs.progress("day:")).toEqual(new Map([["day:2027-01-01", 30]]));
  const before = await dump();
  expect(await imported(text)).toEqual(NOTHING);
  expect(await dump()).toEqual(before);
});

test.each([
  ["in its top 10", 500],
  ["out of its top 10, without its commands", 0],
])("an old backup does not bring back a run that has since ended %s", async (_, score) => {
  await furnish();
  const text = await exported();
  const { runs } = openTab();
  const { resumedAt } = (await runs.load("snake")).record;
  await runs.save(at(300, { outcome: "lost", score, resumedAt }), true);
  const before = await dump();
  expect(await imported(text)).toEqual(NOTHING);
  expect(await dump()).toEqual(before);
});

test("a run that has not taken a step gives its slot to the backup's", async () => {
  const text = await backupOf([at(40, { id: "theirs" }), false]);
  await openTab().runs.save(at(0, { id: "empty", playedAt: 9e9 }), false);
  expect(await imported(text)).toEqual({ ...NOTHING, added: 1, waiting: 1 });
  expect(await waiting()).toEqual([["snake", 40]]);
});

test("two runs with progress both wait, and starting another ends only the one in the main slot", async () => {
  const text = await backupOf([at(90, { id: "theirs" }), false]);
  await openTab().runs.save(at(40, { id: "own" }), false);
  expect(await imported(text)).toEqual({ ...NOTHING, added: 1, waiting: 1, spare: 1 });
  expect(await imported(text)).toEqual(NOTHING);
  expect((await dump()).results).toEqual([]);
  await openTab().runs.save(at(1, { id: "next" }), false);
  expect(await waiting()).toEqual([
    ["snake", 1],
    ["snake-2", 90],
  ]);
  expect((await openTab().runs.load("snake-2")).commands).toEqual(at(90).commands);
});

test("a run that was finished one way here and another way there is listed twice, however often it is imported", async () => {
  const text = await backupOf([branch(50, 200, { score: 110, outcome: "lost" }), true]);
  await openTab().runs.save(at(100, { score: 90, outcome: "lost" }), true);
  expect([await imported(text), await imported(text)]).toEqual([{ ...NOTHING, added: 1 }, NOTHING]);
  expect(await listed()).toEqual([110, 90]);
});

test("a run that the player ended stays, though the other device played on by the same moves", async () => {
  const text = await backupOf([at(200, { score: 110, outcome: "lost" }), true]);
  await openTab().runs.save(at(100, { score: 90, outcome: "ended" }), true);
  await imported(text);
  expect(await listed()).toEqual([110, 90]);
});

test("a run that has lost points since the backup is not rolled back", async () => {
  const text = await backupOf([at(25, { score: 30 }), false]);
  await openTab().runs.save(at(37, { score: 20 }), false);
  expect(await imported(text)).toEqual(NOTHING);
  expect(await waiting()).toEqual([["snake", 37]]);
});

test("a listed score does not give way to a further copy that scores less", async () => {
  const text = await backupOf([at(37, { score: 20, outcome: "lost" }), true]);
  await openTab().runs.save(at(25, { score: 30 }), true);
  await imported(text);
  expect(await listed()).toEqual([30, 20]);
});

test.each([
  ["played further", [at(90), false], { advanced: 1, waiting: 1 }, [["snake", 90]]],
  ["cut short where it stands", [at(40), true], {}, [["snake", 40]]],
  ["played further and cut short", [at(90), true], { advanced: 1, waiting: 1 }, [["snake", 90]]],
  ["played to its end", [at(90, { outcome: "lost" }), true], { advanced: 1, ended: 1 }, []],
  [
    "played to its end another way",
    [branch(20, 90, { outcome: "lost" }), true],
    { added: 1 },
    [["snake", 40]],
  ],
  [
    "played further another way",
    [branch(20, 90), false],
    { added: 1, waiting: 1, spare: 1 },
    [
      ["snake", 40],
      ["snake-2", 90],
    ],
  ],
])("a waiting run that the other device has %s", async (_, save, merged, left) => {
  const text = await backupOf(save);
  await openTab().runs.save(at(40), false);
  expect(await imported(text)).toEqual({ ...NOTHING, ...merged });
  expect(await waiting()).toEqual(left);
});

test("a run that was cut short here and finished there counts once", async () => {
  const text = await backupOf([at(90, { score: 70, outcome: "lost" }), true]);
  const { connection, runs } = openTab();
  await runs.save(at(40, { score: 20 }), true);
  await imported(text);
  expect(await readHistory(connection, runs)).toMatchObject({
    games: { snake: { runs: 1, points: 70 } },
    summaries: [{ runs: 1, recent: [{ score: 70 }] }],
  });
});

test("a picture comes in only where there is none, and another is handed back for the player to choose", async () => {
  await furnish();
  await writePicture(openTab().connection, "poison", picture(1));
  const backup = readBackup(await exported());
  wipe();
  const { connection } = openTab();
  await writePicture(connection, "fruit", picture(7));
  expect((await importBackup(connection, backup)).pictures).toMatchObject({
    added: ["poison"],
    conflicts: [{ slot: "fruit" }],
  });
  expect((await readPictures(connection)).map(({ bytes }) => [...new Uint8Array(bytes)])).toEqual([[7], [1]]);
});

test("an import that is cancelled half way applies nothing", async () => {
  await furnish();
  const text = await exported();
  wipe();
  await openTab().runs.waiting();
  const before = await dump();
  const cancel = new AbortController();
  await imported(text, { signal: cancel.signal, report: (done) => done > 0.5 && cancel.abort() });
  expect(cancel.signal.aborted).toBe(true);
  expect(await dump()).toEqual(before);
});

test.each(["settings", "pictures", "commands", "results", "waiting", "ghosts", "progress", "summaries"])(
  "an import that runs out of space in %s applies nothing",
  async (store) => {
    await furnish();
    const text = await exported();
    wipe();
    await openTab().runs.waiting();
    const before = await dump();
    fillDisk((name) => name === store);
    expect(await imported(text)).toBe("full");
    expect(await dump()).toEqual(before);
  },
);

test("an export from a full disk holds the runs, progress and settings that could not be stored", async () => {
  const tab = openTab();
  await tab.runs.save(at(10), false);
  const settings = await loadSettings(tab.connection);
  fillDisk();
  settings.set(setting("name", v.string(), ""), "玩家");
  await tab.runs.save(at(60, { earned: { "maze:1": 20 } }), true);
  await tab.runs.save(at(20, { id: "next" }), false);
  expect(readBackup(await exported({ ...tab, settings }))).toMatchObject({
    settings: [{ key: "name", value: "玩家" }],
    progress: [{ key: "maze:1", value: 20 }],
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
