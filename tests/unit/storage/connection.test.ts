import { forceCloseDatabase } from "fake-indexeddb";
import { openDB } from "idb";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { setting } from "../../../src/game/settings.ts";
import { gatherBackup } from "../../../src/storage/backup/gather.ts";
import { loadSettings } from "../../../src/storage/settings.ts";
import { at, behind, dump, fillDisk, holdDatabase, LIST, openTab, until, useEmptyDevice } from "./device.ts";

useEmptyDevice();

const NAME = setting("name", v.string(), "");
const SOUND = setting("sound", v.boolean(), true);

async function recovery(connection) {
  await vi.advanceTimersByTimeAsync(3000);
  await until(() => connection.problem.value === null);
}

/** Lets some work reach the database, and then outlasts its timeout. */
async function outwait(work, ms = 2000) {
  for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate);
  await vi.advanceTimersByTimeAsync(ms);
  return work;
}

test.each([
  ["SecurityError", "unavailable"],
  ["QuotaExceededError", "full"],
])("when opening throws a %s, a score is kept in memory and stored once it can be", async (name, problem) => {
  const open = vi.spyOn(indexedDB, "open").mockImplementation(() => {
    throw new DOMException("", name);
  });
  const { connection, runs } = openTab();
  await runs.save(at(30), true);
  expect(connection.problem.value).toBe(problem);
  expect(runs.unsavedResults()).toHaveLength(1);
  open.mockRestore();
  await recovery(connection);
  expect((await dump()).results).toHaveLength(1);
});

test("an open that is refused for lack of space is tried again", async () => {
  vi.spyOn(indexedDB, "open").mockImplementationOnce(() => {
    const request = new IDBOpenDBRequest();
    request.addEventListener = (type, listener) => type === "error" && queueMicrotask(listener);
    return Object.defineProperty(request, "error", { value: new DOMException("", "QuotaExceededError") });
  });
  const { connection, runs } = openTab();
  await runs.save(at(30), true);
  expect(connection.problem.value).toBe("full");
  await recovery(connection);
  expect((await dump()).results).toHaveLength(1);
});

test("an open that never answers is given up on, and saving resumes on a new one", async () => {
  vi.spyOn(indexedDB, "open").mockImplementationOnce(() => new IDBOpenDBRequest());
  const { connection, runs } = openTab();
  await outwait(runs.save(at(30), false));
  expect(connection.problem.value).toBe("unavailable");
  await recovery(connection);
  expect(await openTab().runs.load("snake")).toMatchObject(at(30));
});

test("an ending that times out but lands is listed once, and is not taken for another tab's", async () => {
  const { connection, runs } = openTab();
  await runs.save(at(10), false);
  const release = await holdDatabase();
  await outwait(runs.save(at(60, { outcome: "lost" }), true));
  expect(connection.problem.value).toBe("unavailable");
  await release();
  await recovery(connection);
  expect(await runs.save(at(60, { outcome: "lost" }), true)).toBe(true);
  expect(await runs.topTen(LIST)).toHaveLength(1);
  expect((await dump()).commands.flat()).toEqual(at(60).commands);
});

test("a write that was reported as failed does not land later", async () => {
  const { connection, runs } = openTab();
  await runs.waiting();
  const release = await holdDatabase();
  const write = connection.writeOnce((transaction) => transaction.objectStore("ghosts").put("late", "run"));
  expect(await outwait(write)).toBe("unavailable");
  await release();
  expect((await dump()).ghosts).toEqual([]);
});

test("long work that reports its progress is waited for, by itself and by what queues behind it", async () => {
  const { connection, runs } = openTab();
  let [working, going] = [false, true];
  const writing = connection.writeOnce(async (transaction, { report }) => {
    for (working = true; going; report(0.5)) await transaction.objectStore("settings").count();
  });
  await until(() => working);
  const reading = runs.waiting();
  for (let minute = 0; minute < 5; minute++) await outwait(null, 50_000);
  going = false;
  expect([await writing, await reading, connection.problem.value]).toEqual([null, [], null]);
});

test("a connection that is cut off in mid-run is replaced without a word", async () => {
  const open = vi.spyOn(indexedDB, "open");
  const { connection, runs } = openTab();
  await runs.save(at(10), false);
  forceCloseDatabase(open.mock.results[0].value.result);
  await runs.save(at(60), false);
  expect(connection.problem.value).toBeNull();
  expect(await openTab().runs.load("snake")).toMatchObject(at(60));
});

test.each([
  ["ValiError", () => at(30, { id: "bad", score: 0.5 })],
  ["DataCloneError", () => ({ ...at(30, { id: "bad" }), checkpoint: () => {} })],
])("a write that throws a %s is reported once, is undone, and holds up no other", async (name, badRun) => {
  const reported = [];
  vi.stubGlobal("reportError", (error) => reported.push(error.name));
  const { connection, runs } = openTab();
  const settings = await loadSettings(connection);
  await runs.save(badRun(), true);
  settings.set(NAME, "玩家");
  await runs.save(at(60, { id: "good" }), true);
  expect(connection.problem.value).toBeNull();
  expect(reported).toEqual([name]);
  const { results, commands, settings: stored } = await dump();
  expect(results).toMatchObject([{ id: "good" }]);
  expect(commands.flat()).toEqual(at(60).commands);
  expect(stored).toMatchObject([{ value: "玩家" }]);
  expect((await gatherBackup({ connection, runs, settings })).results).toContainEqual(
    expect.objectContaining({ id: "good" }),
  );
});

test("a suspended page lets go of the database, and its write lands whole once it resumes", async () => {
  const { connection } = openTab();
  const record = (key) => ({ key, value: 1, changedAt: 1 });
  let attempts = 0;
  const writing = connection.write(
    "both",
    async (transaction) => {
      await transaction.objectStore("settings").put(record("first"));
      if (++attempts === 1) connection.suspend();
      await transaction.objectStore("settings").put(record("second"));
    },
    () => {},
  );
  await until(() => attempts === 1);
  expect((await dump()).settings).toEqual([]);
  connection.resume();
  await writing;
  expect((await dump()).settings).toEqual([record("first"), record("second")]);
  expect(connection.problem.value).toBeNull();
});

test("a read that always fails is tried again at a slow pace, not in a loop", async () => {
  const { connection } = openTab();
  const work = vi.fn(() => Promise.reject(new DOMException("", "NotReadableError")));
  connection.changes.subscribe(() => connection.read(work));
  for (let turn = 0; turn < 200; turn++) await new Promise(setImmediate);
  expect(connection.changes.value).toBe(1);
  expect(connection.problem.value).toBe("unavailable");
});

test("a newer version can migrate while this one is open, and its database is then left untouched", async () => {
  const { connection, runs } = openTab();
  await runs.save(at(10), false);
  (await openDB("pocket-arcade", 99)).close();
  const before = await dump();
  await runs.save(at(60), true);
  expect(connection.problem.value).toBe("newer");
  expect(await connection.writeOnce((transaction) => transaction.objectStore("waiting").clear())).toBe(
    "newer",
  );
  expect(await dump()).toEqual(before);
  expect(await behind(({ version }) => version)).toBe(99);
});

test("two tabs that change different settings keep both", async () => {
  const [first, second] = [
    await loadSettings(openTab().connection),
    await loadSettings(openTab().connection),
  ];
  first.set(NAME, "玩家");
  second.set(SOUND, false);
  await until(async () => (await dump()).settings.length === 2);
  const settings = await loadSettings(openTab().connection);
  expect([settings.get(NAME), settings.get(SOUND)]).toEqual(["玩家", false]);
});

test("a setting that waited for space does not undo a later choice in another tab", async () => {
  const { connection } = openTab();
  const settings = await loadSettings(connection);
  const freeDisk = fillDisk();
  const now = vi.spyOn(Date, "now").mockReturnValue(1000);
  settings.set(NAME, "earlier");
  now.mockRestore();
  await until(() => connection.problem.value === "full");
  freeDisk();
  await behind((database) => database.put("settings", { key: "name", value: "later", changedAt: 2000 }));
  await recovery(connection);
  expect((await dump()).settings).toMatchObject([{ value: "later" }]);
});
