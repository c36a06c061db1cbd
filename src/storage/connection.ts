import { type ReadonlySignal, signal } from "@preact/signals";
import { type Job, UNATTENDED } from "../platform/job.ts";
import {
  type Database,
  openDatabase,
  type Reading,
  readTransaction,
  type Writing,
  writeTransaction,
} from "./database.ts";
import { trackLongWork } from "./long-work.ts";

/** Why nothing, or not everything, is being saved. */
export type StorageProblem = "unavailable" | "full" | "newer";

/** Storage that has not answered in this time counts as unavailable until it does. */
const TIMEOUT_MS = 2000;
const RETRY_MS = 3000;

export interface Connection {
  readonly problem: ReadonlySignal<StorageProblem | null>;
  /** Whether what is stored is out of reach, so that finding nothing does not mean that there is nothing. */
  unreadable(): boolean;
  /** Counts up when what is stored may have changed, so that the screens read again. */
  readonly changes: ReadonlySignal<number>;
  /** Counts up when a write is given up for a fault of its own. */
  readonly faults: ReadonlySignal<number>;
  /** How far the migration of an earlier version's data has come, if there has been one. */
  readonly migration: ReadonlySignal<number | null>;
  /**
   * Gives `undefined` if storage cannot be read, or the job is cancelled. Here and in `writeOnce`, work
   * may take any time as long as it reports how far it has come.
   */
  read<Result>(
    work: (transaction: Reading, job: Job) => Promise<Result>,
    job?: Job,
  ): Promise<Result | undefined>;
  /**
   * Writes now or, failing that, as soon as it can, so `work` must be safe to repeat. A later write
   * under the same key takes the place of one that still waits. `stored` is called on success.
   * Work that fails by a fault of its own is given up, and reported as an uncaught error.
   */
  write(key: string, work: (transaction: Writing) => Promise<unknown>, stored: () => void): Promise<void>;
  /** Writes now or never. Returns what went wrong, if anything did, and `unavailable` if it was cancelled. */
  writeOnce(
    work: (transaction: Writing, job: Job) => Promise<unknown>,
    job?: Job,
  ): Promise<StorageProblem | null>;
  /** Tries waiting writes again, and has the screens read again. */
  refresh(): void;
  /**
   * For a page that the browser is about to freeze. Safari would leave its transactions half done, and
   * every later page would wait behind them. They are undone, and begin again on `resume`.
   */
  suspend(): void;
  resume(): void;
}

/** `late` is aborted once the caller has stopped waiting. */
type Task = (database: Database, late: AbortSignal) => Promise<unknown>;

function problemOf(error: unknown): StorageProblem {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "VersionError") return "newer";
  return name === "QuotaExceededError" ? "full" : "unavailable";
}

/** A `DataCloneError` is about the record. Any other `DOMException` may be about storage, even a `DataError`. */
function isOwnError(error: unknown): boolean {
  return error instanceof DOMException ? error.name === "DataCloneError" : error instanceof Error;
}

async function probe(database: Database): Promise<void> {
  await database.count("settings");
}

/** The one way to IndexedDB. It never throws and never hangs, whatever the browser's storage does. */
export function connect(): Connection {
  const problem = signal<StorageProblem | null>(null);
  const changes = signal(0);
  const faults = signal(0);
  const migration = signal<number | null>(null);
  const waiting = new Map<string, Task>();
  const migrating: Job = {
    ...UNATTENDED,
    report(done) {
      migration.value = done;
    },
  };
  let opening: Promise<Database> | undefined;
  let flushing = Promise.resolve();
  let flushQueued = false;
  let retry = 0;
  let recoveredAt = Number.NEGATIVE_INFINITY;
  /** A full disk can usually be read, but not if it has no room for a migration. */
  let cannotOpen = false;
  const longWork = trackLongWork();
  let suspension = new AbortController();
  let wake = (): void => {};
  let awake = Promise.resolve();

  function close(): void {
    opening?.then((database) => database.close()).catch(() => {});
    opening = undefined;
  }

  async function open(): Promise<Database> {
    try {
      const database = await longWork.run(migrating, ({ report }) => openDatabase(close, report));
      cannotOpen = false;
      return database;
    } catch (error) {
      cannotOpen = true;
      throw error;
    }
  }

  async function use(task: Task, late: AbortSignal): Promise<void> {
    await awake;
    opening ??= open();
    const used = opening;
    try {
      const database = await used;
      // Transactions run in the order they began, so one begun late could undo a newer one.
      late.throwIfAborted();
      await task(database, late);
    } catch (error) {
      if (opening === used) close();
      throw error;
    }
  }

  function attempt(task: Task): Promise<StorageProblem | null> {
    return new Promise((resolve) => {
      const timeout = new AbortController();
      let timer = 0;
      let answered = false;
      function wait(): void {
        const began = performance.now();
        timer = setTimeout(async () => {
          // A timer that is late was held up along with the answer, by a busy or frozen page.
          const excused = performance.now() - began > 1.5 * TIMEOUT_MS || (await longWork.isUnderWay());
          if (answered) return;
          if (excused) return wait();
          timeout.abort();
          close();
          resolve("unavailable");
        }, TIMEOUT_MS);
      }
      wait();
      use(task, timeout.signal)
        .catch((error: unknown) => {
          if (timeout.signal.aborted || problemOf(error) !== "unavailable") throw error;
          // A phone drops connections in the background, and a new one usually works.
          return use(task, timeout.signal);
        })
        .then(
          () => resolve(null),
          (error: unknown) => resolve(problemOf(error)),
        )
        .finally(() => {
          answered = true;
          clearTimeout(timer);
        });
    });
  }

  const unreadable = (): boolean => (problem.peek() === "full" ? cannotOpen : problem.peek() !== null);

  async function writeWaiting(): Promise<void> {
    flushQueued = false;
    clearTimeout(retry);
    const wasUnreadable = unreadable();
    let found = wasUnreadable ? await attempt(probe) : null;
    for (const key of [...waiting.keys()]) {
      // When storage is merely full, a smaller write may still fit.
      if (found && (found !== "full" || cannotOpen)) break;
      const write = waiting.get(key);
      if (write) found = (await attempt(write)) ?? found;
    }
    problem.value = found;
    if (wasUnreadable && !unreadable()) {
      recoveredAt = performance.now();
      changes.value += 1;
    }
    if (found && found !== "newer" && (waiting.size > 0 || unreadable())) flushLater();
  }

  function flushLater(): void {
    clearTimeout(retry);
    retry = setTimeout(flush, RETRY_MS);
  }

  /** Recovering makes the screens read again, so a read that always fails must not recover at once. */
  function recover(): void {
    if (performance.now() - recoveredAt < RETRY_MS) flushLater();
    else void flush();
  }

  function flush(): Promise<void> {
    if (!flushQueued) flushing = flushing.then(writeWaiting);
    flushQueued = true;
    return flushing;
  }

  return {
    problem,
    unreadable,
    changes,
    faults,
    migration,

    async read<Result>(work: (transaction: Reading, job: Job) => Promise<Result>, job = UNATTENDED) {
      if (unreadable()) {
        recover();
        return undefined;
      }
      let result: Result | undefined;
      const failure = await attempt(async (database) => {
        result = await longWork.run(job, (busy) =>
          readTransaction(database, (transaction) => work(transaction, busy), job.signal, suspension.signal),
        );
      });
      if (failure && !job.signal.aborted) {
        problem.value = failure;
        recover();
      }
      return result;
    },

    async write(key, work, stored) {
      // A slow write is left to finish, or a slow disk would never be written at all.
      const task: Task = async (database) => {
        await writeTransaction(database, work, suspension.signal).then(stored, (error: unknown) => {
          if (!isOwnError(error)) throw error;
          faults.value += 1;
          reportError(error);
        });
        if (waiting.get(key) === task) waiting.delete(key);
      };
      waiting.set(key, task);
      const flushed = flush();
      if (!unreadable()) await flushed;
    },

    async writeOnce(work, job = UNATTENDED) {
      const known = unreadable() ? await attempt(probe) : null;
      const task: Task = (database, late) =>
        longWork.run(job, (busy) =>
          writeTransaction(
            database,
            (transaction) => work(transaction, busy),
            job.signal,
            late,
            suspension.signal,
          ),
        );
      return known ?? attempt(task);
    },

    suspend() {
      awake = new Promise((resolve) => {
        wake = resolve;
      });
      suspension.abort();
      suspension = new AbortController();
      close();
    },

    resume: () => wake(),

    refresh() {
      if (problem.peek()) void flush();
      changes.value += 1;
    },
  };
}
