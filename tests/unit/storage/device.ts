import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { afterEach, beforeEach, vi } from "vitest";
import { allAtOnce } from "../../../src/engine/work.ts";
import { allRules } from "../../../src/games/headless.ts";
import { UNATTENDED } from "../../../src/platform/job.ts";
import { exportOf } from "../../../src/storage/backup/export.ts";
import { readingBackupFile } from "../../../src/storage/backup/file.ts";
import { gatherBackup } from "../../../src/storage/backup/gather.ts";
import { importBackup } from "../../../src/storage/backup/import.ts";
import { connect } from "../../../src/storage/connection.ts";
import { listOf } from "../../../src/storage/records.ts";
import { createRuns } from "../../../src/storage/runs.ts";
import { runAt, savedRun } from "../support/runs.ts";

export const LIST = listOf(savedRun(runAt(0)).record);

export function wipe() {
  globalThis.indexedDB = new IDBFactory();
}

/** Gives each test an empty database, and timers that fire only when it says so. */
export function useEmptyDevice() {
  beforeEach(() => {
    wipe();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  });
  afterEach(() => {
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });
}

export function openTab() {
  const connection = connect();
  return { connection, runs: createRuns(connection) };
}

export const at = (ticks, changes) => savedRun(runAt(ticks), changes);

/** Works on the database behind the app's back. */
export async function behind(work) {
  const database = await openDB("pocket-arcade");
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

/** Every store's records. */
export function dump() {
  return behind(async (database) => {
    const stores = [...database.objectStoreNames].map(async (name) => [name, await database.getAll(name)]);
    return Object.fromEntries(await Promise.all(stores));
  });
}

/** Refuses the writes that `refuses(store, value)` picks, as a full disk does. Returns the way to stop. */
export function fillDisk(refuses = () => true) {
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (value, key) {
    if (refuses(this.name, value)) throw new DOMException("", "QuotaExceededError");
    return put.call(this, value, key);
  });
  return () => spy.mockRestore();
}

/** Keeps a transaction going, so that every other one waits. Resolves to the way to end it. */
export async function holdDatabase() {
  const database = await openDB("pocket-arcade");
  const transaction = database.transaction([...database.objectStoreNames], "readwrite");
  let held = true;
  const holding = (async () => {
    while (held) await transaction.objectStore("settings").count();
  })();
  return async () => {
    held = false;
    await holding;
    database.close();
  };
}

/** Lets the database work, with no timer firing, until a condition holds. */
export async function until(condition) {
  do await new Promise(setImmediate);
  while (!(await condition()));
}

export const readBackup = (text) => allAtOnce(readingBackupFile(text, allRules));

export async function exported(tab = openTab(), maxBytes = undefined) {
  const backup = await gatherBackup({ settings: { unsaved: () => [] }, ...tab });
  return (await exportOf(backup, allRules, UNATTENDED, maxBytes)).file.text();
}

/** What the import did to the runs, or else the problem. */
export async function imported(text, job = undefined) {
  const outcome = await importBackup(openTab().connection, readBackup(text), job);
  return outcome.runs ?? outcome;
}
