import { type Signal, signal } from "../kit/signal.ts";
import { type Database, inspect, openDatabase, type Reading, transact, type Writing } from "./database.ts";

/** Why nothing, or not everything, is being saved. */
export type Trouble = "unavailable" | "full" | "newer";

/** Storage that has not answered in this time counts as unavailable until it does. */
const PATIENCE_MS = 2000;
const RETRY_MS = 3000;

export interface Connection {
  readonly trouble: Signal<Trouble | null>;
  /** Counts up when what is stored may have changed behind the screen's back. */
  readonly changes: Signal<number>;
  /** Gives `undefined` if storage cannot be read. */
  read<Result>(
    work: (transaction: Reading) => Promise<Result>,
    patienceMs?: number,
  ): Promise<Result | undefined>;
  /**
   * Writes now or, failing that, as soon as it can, so `work` must be safe to repeat. A later write
   * under the same key takes the place of one that still waits. `stored` is called on success.
   */
  write(key: string, work: (transaction: Writing) => Promise<unknown>, stored: () => void): Promise<void>;
  /** Writes now or never. Returns what went wrong, if anything did. */
  writeOnce(work: (transaction: Writing) => Promise<unknown>, patienceMs?: number): Promise<Trouble | null>;
  /** Tries waiting writes again, and has the screens read again. */
  refresh(): void;
}

function troubleOf(error: unknown): Trouble {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "VersionError") return "newer";
  return name === "QuotaExceededError" ? "full" : "unavailable";
}

async function probe(database: Database): Promise<void> {
  await database.count("settings");
}

/** The one way to IndexedDB. It never throws and never hangs, whatever the browser's storage does. */
export function connect(): Connection {
  const trouble = signal<Trouble | null>(null);
  const changes = signal(0);
  const waiting = new Map<string, (database: Database) => Promise<void>>();
  let opening: Promise<Database> | undefined;
  let flushing = Promise.resolve();
  let flushQueued = false;
  let retry = 0;

  function close(): void {
    opening?.then((database) => database.close()).catch(() => {});
    opening = undefined;
  }

  async function use(work: (database: Database) => Promise<void>): Promise<void> {
    opening ??= openDatabase(close);
    await work(await opening);
  }

  function attempt(
    work: (database: Database) => Promise<void>,
    patienceMs = PATIENCE_MS,
  ): Promise<Trouble | null> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        close();
        resolve("unavailable");
      }, patienceMs);
      use(work)
        .catch((error: unknown) => {
          // A phone drops connections in the background, and a new one usually works.
          if (troubleOf(error) !== "unavailable") throw error;
          close();
          return use(work);
        })
        .then(
          () => resolve(null),
          (error: unknown) => resolve(troubleOf(error)),
        )
        .finally(() => clearTimeout(timer));
    });
  }

  const unreadable = (): boolean => trouble.get() === "unavailable" || trouble.get() === "newer";

  async function writeWaiting(): Promise<void> {
    flushQueued = false;
    clearTimeout(retry);
    const wasUnreadable = unreadable();
    let found = wasUnreadable ? await attempt(probe) : null;
    for (const [key, write] of [...waiting]) {
      // When storage is merely full, a smaller write may still fit.
      if (found && found !== "full") break;
      const failure = await attempt(write);
      if (!failure && waiting.get(key) === write) waiting.delete(key);
      found = failure ?? found;
    }
    trouble.set(found);
    if (wasUnreadable && !unreadable()) changes.set(changes.get() + 1);
    if (found && found !== "newer" && waiting.size > 0) retry = setTimeout(flush, RETRY_MS);
  }

  function flush(): Promise<void> {
    if (!flushQueued) flushing = flushing.then(writeWaiting);
    flushQueued = true;
    return flushing;
  }

  return {
    trouble,
    changes,

    async read<Result>(work: (transaction: Reading) => Promise<Result>, patienceMs?: number) {
      if (unreadable()) {
        void flush();
        return undefined;
      }
      let result: Result | undefined;
      const failure = await attempt(async (database) => {
        result = await inspect(database, work);
      }, patienceMs);
      if (failure) {
        trouble.set(failure);
        void flush();
      }
      return result;
    },

    async write(key, work, stored) {
      waiting.set(key, (database) => transact(database, work).then(stored));
      const flushed = flush();
      if (!unreadable()) await flushed;
    },

    writeOnce: (work, patienceMs) =>
      attempt(async (database) => void (await transact(database, work)), patienceMs),

    refresh() {
      if (trouble.get()) void flush();
      changes.set(changes.get() + 1);
    },
  };
}
