import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { CHUNK_LENGTH } from "../../../src/storage/commands.ts";
import { clearList, readHistory, readListSummary, readStoredReplay } from "../../../src/storage/history.ts";
import { runAt, wonReplay } from "../support/runs.ts";
import { at, behind, dump, fillDisk, LIST, openTab, useEmptyDevice, wipe } from "./device.ts";

useEmptyDevice();

const listed = async () => (await openTab().runs.topTen(LIST)).map(({ id, score }) => [id, score]);
const scoreAt = (ticks) => runAt(ticks).state.score;

test("a run saved bit by bit comes back whole, with its checkpoint and its ghost", async () => {
  const { runs } = openTab();
  await runs.save({ ...at(10), ghost: "ghost", checkpoint: { seal: 1 } }, false);
  await runs.save(at(50), false);
  await runs.save(at(90), false);
  expect(await openTab().runs.load("snake")).toMatchObject({
    ...at(90),
    ghost: "ghost",
    checkpoint: { seal: 1 },
  });
});

test("each slot keeps its own run, and a new one lists the run that it replaces", async () => {
  const { runs } = openTab();
  await runs.save(at(40, { id: "old" }), false);
  await runs.save(at(60, { id: "daily", slot: "daily" }), false);
  await runs.save(at(0, { id: "new" }), false);
  expect((await runs.waiting()).map(({ id }) => id).sort()).toEqual(["daily", "new"]);
  expect(await listed()).toEqual([["old", scoreAt(40)]]);
});

test("an ended run leaves nothing behind but its result and its commands", async () => {
  const { runs } = openTab();
  await runs.save({ ...at(10), ghost: "ghost", checkpoint: {} }, false);
  await runs.save(at(50), true);
  const { commands, ...rest } = await dump();
  expect(commands.flat()).toEqual(at(50).commands);
  expect(rest).toMatchObject({ waiting: [], ghosts: [], checkpoints: [], results: [{ ticks: 50 }] });
});

test("however long the run, a save writes at most one chunk besides its new commands", async () => {
  const { runs } = openTab();
  const put = vi.spyOn(IDBObjectStore.prototype, "put");
  const { record } = at(0);
  const commands = [];
  async function bytesOfSave(count) {
    for (let index = 0; index < count; index++) commands.push([1, "up"]);
    put.mockClear();
    await runs.save({ record: { ...record, commandCount: commands.length }, commands }, false);
    return JSON.stringify(put.mock.calls).length;
  }
  const early = await bytesOfSave(CHUNK_LENGTH + 3);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 5000 }), async (more) => {
      await bytesOfSave(more);
      // The counts in the keys and the record gain digits.
      expect(await bytesOfSave(3)).toBeLessThanOrEqual(early + 15);
    }),
    { seed: 1, numRuns: 20 },
  );
  expect((await openTab().runs.load("snake")).commands).toEqual(commands);
});

test.each([false, true])("a save cut off at any write changes nothing (ended: %s)", async (ended) => {
  for (const store of ["results", "commands", "checkpoints", "ghosts", ...(ended ? [] : ["waiting"])]) {
    wipe();
    await openTab().runs.save(at(30, { id: "old" }), false);
    const before = await dump();
    const freeDisk = fillDisk((name) => name === store);
    await openTab().runs.save({ ...at(60), ghost: "ghost", checkpoint: {} }, ended);
    freeDisk();
    expect(await dump()).toEqual(before);
  }
});

test("of two tabs that continue one run, the second to save is told that it went on elsewhere", async () => {
  await openTab().runs.save(at(20), false);
  const [first, second] = [openTab().runs, openTab().runs];
  await Promise.all([first.load("snake"), second.load("snake")]);
  expect(await first.save(at(40), false)).toBe(true);
  expect(await second.save(at(30), false)).toBe(false);
  expect(await second.load("snake")).toMatchObject(at(40));
  expect(await second.save(at(50), false)).toBe(true);
});

test("two tabs cannot both finish one run", async () => {
  await openTab().runs.save(at(20), false);
  const tabs = [openTab().runs, openTab().runs];
  await Promise.all(tabs.map((runs) => runs.load("snake")));
  expect(await tabs[0].save(at(60, { outcome: "lost" }), true)).toBe(true);
  expect(await tabs[1].save(at(90, { outcome: "lost" }), true)).toBe(false);
  expect(await listed()).toEqual([["run", scoreAt(60)]]);
});

test("a run that was replaced while its ending could not be written is listed with its last score", async () => {
  const { connection, runs } = openTab();
  await runs.save(at(20), false);
  const freeDisk = fillDisk((_, value) => value.ticks === 200);
  await runs.save(at(200, { outcome: "lost" }), true);
  await runs.save(at(0, { id: "next" }), false);
  freeDisk();
  await runs.save(at(1, { id: "next" }), false);
  expect(await listed()).toEqual([["run", scoreAt(200)]]);
  expect((await readStoredReplay(connection, runs, "run")).commands).toEqual(at(200).commands);
});

test("a run that storage has yet to take comes back as it was saved, though play went on", async () => {
  const { runs } = openTab();
  fillDisk();
  await runs.save({ record: at(30).record, commands: wonReplay().commands }, false);
  expect(await runs.load("snake")).toMatchObject(at(30));
  await runs.save(at(0, { id: "next" }), false);
  expect(runs.unsavedResults()).toMatchObject([at(30)]);
  expect(await runs.topTen(LIST)).toMatchObject([{ id: "run" }]);
});

test("a run whose record is damaged during play is written afresh", async () => {
  const { runs } = openTab();
  await runs.save(at(30), false);
  await runs.save(at(60), false);
  await behind((database) => database.put("waiting", { id: "run", slot: "snake" }));
  await runs.save(at(90), false);
  expect(await openTab().runs.load("snake")).toMatchObject(at(90));
});

test("a top 10 puts higher and then newer scores first, and only it keeps replays", async () => {
  const { connection, runs } = openTab();
  const scores = [50, 10, 0, 70, 70, 20, 30, 90, 40, 60, 80, 100];
  for (const [index, score] of scores.entries())
    await runs.save(at(30, { id: `${index}`, score, playedAt: index }), true);
  expect((await listed()).map(([id]) => Number(id))).toEqual([11, 7, 10, 4, 3, 9, 0, 8, 6, 5]);
  expect((await dump()).commands).toHaveLength(10);
  expect((await readHistory(connection, runs)).summaries).toMatchObject([{ runs: 12, listed: 11 }]);
});

test("a match is listed once it is decided, and a run that counts for nothing never is", async () => {
  const { connection, runs } = openTab();
  await runs.save(at(30, { id: "won", countsAs: "match", score: 0, outcome: "won" }), true);
  await runs.save(at(31, { id: "left", countsAs: "match", score: 0 }), true);
  await runs.save(at(32, { id: "practice", countsAs: "nothing" }), true);
  expect(await listed()).toEqual([["won", 0]]);
  expect((await readHistory(connection, runs)).summaries).toMatchObject([{ runs: 2, won: 1, lost: 0 }]);
});

test("the best splits are the fastest of any run that counts", async () => {
  const { connection, runs } = openTab();
  await runs.save(at(30, { id: "a", splits: [500, 900, null] }), true);
  await runs.save(at(30, { id: "b", splits: [400, 950, 1200] }), true);
  await runs.save(at(30, { id: "c", splits: [1, 1, 1], countsAs: "nothing" }), true);
  expect((await readListSummary(connection, LIST)).splits).toEqual([400, 900, 1200]);
});

test("clearing a list takes its share of the totals, and leaves the other lists and progress alone", async () => {
  const { connection, runs } = openTab();
  await runs.save(at(30, { earned: { "maze:1": 120 } }), true);
  await runs.save(at(30, { id: "other", category: { mode: "speed-up" } }), true);
  expect(await clearList(connection, LIST)).toBeNull();
  expect(await dump()).toMatchObject({ results: [{ id: "other" }], commands: [at(30).commands] });
  expect(await readHistory(connection, runs)).toMatchObject({
    summaries: [{ latest: { id: "other" } }],
    games: { snake: { runs: 1 } },
  });
  expect(await runs.progress("maze:")).toEqual(new Map([["maze:1", 120]]));
});

test("progress counts a waiting run as it stands, keeps what a replaced one had, and only grows", async () => {
  const { runs } = openTab();
  const earning = (id, score) => at(30, { id, earned: { "day:1": score, "maze:1": 5 } });
  const day = async () => [...(await runs.progress("day:"))];
  await runs.save(earning("a", 30), false);
  expect(await day()).toEqual([["day:1", 30]]);
  await runs.save(earning("a", 20), false);
  await runs.save(earning("b", 10), true);
  expect(await day()).toEqual([["day:1", 20]]);
});

test("the screens read no more records for many results than for a few", async () => {
  const { connection, runs } = openTab();
  const reads = [
    ...["getAll", "get", "count"].map((method) => vi.spyOn(IDBObjectStore.prototype, method)),
    vi.spyOn(IDBIndex.prototype, "getAll"),
    vi.spyOn(IDBCursor.prototype, "continue"),
  ];
  let played = 0;
  async function recordsRead(more) {
    for (const last = played + more; played < last; played++) {
      await runs.save(at(30, { id: `${played}`, score: played % 3 ? 0 : 10 }), true);
    }
    for (const read of reads) read.mockClear();
    await Promise.all([readHistory(connection, runs), runs.topTen(LIST), runs.progress("day:")]);
    return reads.flatMap(({ mock }) => mock.results.flatMap(({ value }) => value?.result ?? 1)).length;
  }
  expect(await recordsRead(40)).toBe(await recordsRead(200));
});

test("a run with more commands than are read at a time comes back whole", async () => {
  const commands = Array.from({ length: 400 * CHUNK_LENGTH }, (_, tick) => [tick, "up"]);
  await openTab().runs.save({ record: { ...at(0).record, commandCount: commands.length }, commands }, false);
  expect((await openTab().runs.load("snake")).commands).toEqual(commands);
});
