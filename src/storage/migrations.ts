import { batchesOf } from "./batches.ts";
import type { Database, Upgrading } from "./database.ts";
import { type ProgressRecord, raiseProgress, recordsOf } from "./progress.ts";
import { validRecords, waitingSchema } from "./records.ts";
import { settingSchema } from "./settings.ts";
import { recount } from "./summaries.ts";
import { earnedInVersion1, settingInVersion2 } from "./version-1.ts";

type Migration = (
  database: Database,
  transaction: Upgrading,
  report: (done: number) => void,
) => Promise<void>;

const createStores: Migration = async (database) => {
  database.createObjectStore("settings", { keyPath: "key" });
  database.createObjectStore("pictures", { keyPath: "slot" });
  database.createObjectStore("waiting", { keyPath: "id" }).createIndex("slot", "slot");
  database.createObjectStore("results", { keyPath: "id" }).createIndex("rank", ["list", "score", "playedAt"]);
  database.createObjectStore("commands");
  database.createObjectStore("checkpoints");
  database.createObjectStore("ghosts");
};

const addProgress: Migration = async (database, transaction, report) => {
  database.createObjectStore("progress", { keyPath: "key" });
  database.createObjectStore("summaries", { keyPath: "list" }).createIndex("day", "day");
  database.createObjectStore("totals");

  const earned: ProgressRecord[] = [];
  await recount(transaction, report, (run) => earned.push(...recordsOf(earnedInVersion1(run))));
  await raiseProgress(transaction, earned);

  const waiting = transaction.objectStore("waiting");
  for (const run of validRecords(waitingSchema, await waiting.getAll())) {
    await waiting.put({ ...run, earned: earnedInVersion1(run) });
  }
  const settings = transaction.objectStore("settings");
  for (const batch of batchesOf(validRecords(settingSchema, await settings.getAll()))) {
    await Promise.all(batch.map((setting) => settings.put(settingInVersion2(setting))));
  }
};

/** Migration n takes the database from version n to n + 1. A released one never changes. */
export const MIGRATIONS: readonly Migration[] = [createStores, addProgress];
