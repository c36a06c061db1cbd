import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from "idb";

const NAME = "pocket-arcade";

/** Values are `unknown` because each record is parsed as it is read. docs/storage.md has their shapes. */
interface Stores extends DBSchema {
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
}

export type Database = IDBPDatabase<Stores>;
export type Store = StoreNames<Stores>;
export type Reading = IDBPTransaction<Stores, Store[], "readonly" | "readwrite">;
export type Writing = IDBPTransaction<Stores, Store[], "readwrite">;

type Migration = (database: Database, transaction: IDBPTransaction<Stores, Store[], "versionchange">) => void;

/** Migration n takes the database from version n to n + 1. A released one never changes. */
const MIGRATIONS: readonly Migration[] = [
  (database) => {
    database.createObjectStore("settings", { keyPath: "key" });
    database.createObjectStore("pictures", { keyPath: "slot" });
    database.createObjectStore("waiting", { keyPath: "id" }).createIndex("slot", "slot");
    database
      .createObjectStore("results", { keyPath: "id" })
      .createIndex("rank", ["list", "score", "playedAt"]);
    database.createObjectStore("commands");
    database.createObjectStore("checkpoints");
    database.createObjectStore("ghosts");
  },
];

/** Rejects with a `VersionError`, having touched nothing, if a newer version has been here. */
export function openDatabase(onClose: () => void): Promise<Database> {
  return openDB<Stores>(NAME, MIGRATIONS.length, {
    upgrade(database, from, _to, transaction) {
      for (const migrate of MIGRATIONS.slice(from)) migrate(database, transaction);
    },
    // A newer version in another tab is waiting to migrate.
    blocking: onClose,
    terminated: onClose,
  });
}

/**
 * Does some work in one transaction, so that all of it is stored or none. `cancelled` undoes it,
 * unless the browser has begun to commit.
 */
export async function transact<Result>(
  database: Database,
  work: (transaction: Writing) => Promise<Result>,
  cancelled?: AbortSignal,
): Promise<Result> {
  const transaction = database.transaction([...database.objectStoreNames], "readwrite");
  function undo(): void {
    try {
      transaction.abort();
    } catch {
      // It has ended already, and `done` says how.
    }
  }
  async function working(): Promise<Result> {
    try {
      return await work(transaction);
    } catch (error) {
      undo();
      throw transaction.error ?? error;
    }
  }
  cancelled?.addEventListener("abort", undo);
  const [result] = await Promise.all([working(), transaction.done]);
  return result;
}

export async function inspect<Result>(
  database: Database,
  work: (transaction: Reading) => Promise<Result>,
): Promise<Result> {
  const transaction = database.transaction([...database.objectStoreNames]);
  const [result] = await Promise.all([work(transaction), transaction.done]);
  return result;
}
