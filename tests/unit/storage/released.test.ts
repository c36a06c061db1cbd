import { describe, expect, test, vi } from "vitest";
import { playOut } from "../../../src/engine/playback.ts";
import { checkReplay } from "../../../src/engine/replay-parts.ts";
import { allRules } from "../../../src/games/headless.ts";
import { mazeKey } from "../../../src/games/snake/definition/progress.ts";
import { MAZES } from "../../../src/games/snake/rules/mazes.ts";
import { EDITOR, saveDrawing } from "../../../src/games/snake/screens/mazes/editor-state.ts";
import { savedMazes } from "../../../src/games/snake/screens/mazes/saved.ts";
import { clearList, readHistory } from "../../../src/storage/history.ts";
import { loadSettings } from "../../../src/storage/settings.ts";
import { BACKUP_1, DATABASE_1, writeDatabase1 } from "../../released/version-1.ts";
import {
  behind,
  dump,
  exported,
  fillDisk,
  imported,
  openTab,
  readBackup,
  until,
  useEmptyDevice,
} from "./device.ts";

useEmptyDevice();

const RELEASED = JSON.parse(BACKUP_1);

describe.each([
  ["database 1", () => writeDatabase1(DATABASE_1)],
  ["backup 1", () => imported(BACKUP_1)],
])("%s", (_, load) => {
  test("keeps every run, replay and picture, and its runs play as they did", async () => {
    await load();
    const { results, waiting, pictures } = JSON.parse(await exported());
    expect([results, pictures]).toEqual([RELEASED.results, RELEASED.pictures]);
    expect(waiting).toMatchObject(RELEASED.waiting);
    for (const run of [...results, ...waiting]) {
      expect(playOut(checkReplay(allRules, run)).state).toMatchObject({ tick: run.ticks, score: run.score });
    }
  });

  test("gives its days and stars to progress, where clearing every list leaves them", async () => {
    await load();
    const { connection, runs } = openTab();
    expect((await readHistory(connection, runs)).games.snake).toMatchObject({ runs: 7, points: 340 });
    for (const { list } of (await dump()).results) await clearList(connection, list);
    expect((await readHistory(connection, runs)).games.snake).toEqual({ runs: 0, points: 0, elapsedMs: 0 });
    expect([...(await runs.progress("day:"))]).toEqual(
      [27, 28, 29, 30].map((day) => [`day:2026-12-${day}`, 20]),
    );
    expect([...(await runs.progress("maze:"))]).toEqual([[mazeKey(MAZES[0].maze), 110]]);
  });

  test("has its maze, and its drawing saves over that maze", async () => {
    await load();
    const settings = await loadSettings(openTab().connection);
    const firstRows = () => savedMazes(settings).map(({ text }) => text.slice(0, 8));
    expect([firstRows(), settings.get(EDITOR).past.length]).toEqual([["Yard\n#.."], 2]);
    saveDrawing(settings);
    expect(firstRows()).toEqual(["Yard\n##."]);
  });
});

test("backup 1 adds no run to the database that it came from", async () => {
  await writeDatabase1(DATABASE_1);
  expect(await imported(BACKUP_1)).toMatchObject({ added: 0, advanced: 0 });
});

test("a migration that fails leaves database 1 as it was, says why, and is made once there is room", async () => {
  await writeDatabase1(DATABASE_1);
  const before = await dump();
  const freeDisk = fillDisk((store) => store === "settings");
  const { connection, runs } = openTab();
  await runs.waiting();
  expect(connection.problem.value).toBe("full");
  expect([await behind(({ version }) => version), await dump()]).toEqual([1, before]);
  freeDisk();
  await vi.advanceTimersByTimeAsync(3000);
  await until(() => connection.changes.value > 0);
  expect(await runs.waiting()).toHaveLength(3);
});

test("a migration that takes minutes is not taken for blocked storage, and passes over a damaged record", async () => {
  const [, result] = DATABASE_1.results.entries.find(([, { score }]) => score === 60);
  const entries = Array.from({ length: 1300 }, (_, id) => [null, { ...result, id: `${id}` }]);
  await writeDatabase1({
    ...DATABASE_1,
    results: { ...DATABASE_1.results, entries: [...entries, [null, { id: 7 }]] },
  });
  const { connection, runs } = openTab();
  const troubles = [];
  connection.problem.subscribe((problem) => problem && troubles.push(problem));
  connection.migration.subscribe((done) => done !== null && vi.advanceTimersByTime(30_000));
  expect(await readHistory(connection, runs)).toMatchObject({ games: { snake: { runs: 1300 } }, damaged: 1 });
  expect([performance.now() > 120_000, troubles]).toEqual([true, []]);
});

test("Simplified Chinese, which version 1 called zh, stays chosen", () => {
  const text = JSON.stringify({ ...RELEASED, settings: [{ key: "language", value: "zh", changedAt: 1 }] });
  expect(readBackup(text).settings).toMatchObject([{ value: "zh-Hans" }]);
});
