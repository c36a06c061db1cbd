import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from "idb";
import { listen, together } from "../platform/listen.ts";
import { MIGRATIONS } from "./migrations.ts";

const NAME = "pocket-arcade";

/** Values are `unknown` because each record is parsed as it is read. docs/storage.md has their shapes. */
interface Schema extends DBSchema {
  settings: { key: string; value: unknown };
  pictures: { key: string; value: unknown };
  waiting: { key: string; value: unknown; indexes: { slot: string } };
  results: {
    key: string;
    value: unknown;
    indexes: { rank: [list: string, score: number, playedAt: number] };
  };
  commands: { key: [run: string, first: number]; value: unknown };
  checkpoints: { key: string; value: unknown };
  ghosts: { key: string; value: unknown };
  progress: { key: string; value: unknown };
  summaries: { key: string; value: unknown; indexes: { day: string } };
  totals: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;
export type Store = StoreNames<Schema>;
export type Reading = IDBPTransaction<Schema, Store[], IDBTransactionMode>;
export type Writing = IDBPTransaction<Schema, Store[], "readwrite" | "versionchange">;
export type Upgrading = IDBPTransaction<Schema, Store[], "versionchange">;

/**
 * Rejects with a `VersionError`, having touched nothing, if a newer version has been here.
 * `onMigrating` hears how far the migration of an earlier version's data has come.
 */
export function openDatabase(onClose: () => void, onMigrating: (done: number) => void): Promise<Database> {
  let failure: unknown;
  return openDB<Schema>(NAME, MIGRATIONS.length, {
    upgrade(database, from, _to, transaction) {
      async function migrateAll(): Promise<void> {
        for (const migrate of MIGRATIONS.slice(from)) {
          await migrate(database, transaction, (done) => from > 0 && onMigrating(done));
        }
      }
      // A migration that fails is undone. The opening then fails too, but without the cause.
      finish(transaction, migrateAll, []).catch((error: unknown) => {
        failure = transaction.error ?? error;
      });
    },
    // A newer version in another tab is waiting to migrate.
    blocking: onClose,
    terminated: onClose,
  }).catch((error: unknown) => Promise.reject(failure ?? error));
}

function undo(transaction: Reading): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already, and `done` says how.
  }
}

/** Sees a transaction through. Any of `cancels` undoes it, unless the browser has begun to commit. */
async function finish<Result>(
  transaction: Reading,
  work: () => Promise<Result>,
  cancels: readonly AbortSignal[],
): Promise<Result> {
  async function working(): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      undo(transaction);
      throw transaction.error ?? error;
    }
  }
  const stop = together(...cancels.map((cancel) => listen(cancel, { abort: () => undo(transaction) })));
  const [result] = await Promise.all([working(), transaction.done]).finally(stop);
  return result;
}

/** Does some work in one transaction, so that all of it is stored or none. */
export async function writeTransaction<Result>(
  database: Database,
  work: (transaction: Writing) => Promise<Result>,
  ...cancels: readonly AbortSignal[]
): Promise<Result> {
  const transaction = database.transaction([...database.objectStoreNames], "readwrite");
  return finish(transaction, () => work(transaction), cancels);
}

export function readTransaction<Result>(
  database: Database,
  work: (transaction: Reading) => Promise<Result>,
  ...cancels: readonly AbortSignal[]
): Promise<Result> {
  const transaction = database.transaction([...database.objectStoreNames]);
  return finish(transaction, () => work(transaction), cancels);
}
