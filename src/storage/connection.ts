import { type ReadonlySignal, signal } from "@preact/signals";
import { type Job, UNATTENDED } from "../platform/job.ts";
import { type Access, createAccess, type StorageProblem, type Task } from "./access.ts";
import { type Database, type Reading, readTransaction, type Writing, writeTransaction } from "./database.ts";
import { trackLongWork } from "./long-work.ts";

export type { StorageProblem };

const RETRY_MS = 3000;

export interface Connection extends Pick<Access, "migration" | "suspend" | "resume"> {
  readonly problem: ReadonlySignal<StorageProblem | null>;
  /** Whether what is stored is out of reach, so that finding nothing does not mean that there is nothing. */
  unreadable(): boolean;
  /** Counts up when what is stored may have changed, so that the screens read again. */
  readonly changes: ReadonlySignal<number>;
  /** Counts up when a write is given up for a fault of its own. */
  readonly faults: ReadonlySignal<number>;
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
  const longWork = trackLongWork();
  const { attempt, cannotOpen, migration, suspend, resume } = createAccess(longWork);
  const waiting = new Map<string, Task>();
  let flushing = Promise.resolve();
  let flushQueued = false;
  let retry = 0;
  let recoveredAt = Number.NEGATIVE_INFINITY;

  /** A full disk can usually be read, but not if it has no room for a migration. */
  const unreadable = (): boolean => (problem.peek() === "full" ? cannotOpen() : problem.peek() !== null);

  async function writeWaiting(): Promise<void> {
    flushQueued = false;
    clearTimeout(retry);
    const wasUnreadable = unreadable();
    let found = wasUnreadable ? await attempt(probe) : null;
    for (const key of [...waiting.keys()]) {
      // When storage is merely full, a smaller write may still fit.
      if (found && (found !== "full" || cannotOpen())) break;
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
    suspend,
    resume,

    async read<Result>(work: (transaction: Reading, job: Job) => Promise<Result>, job = UNATTENDED) {
      if (unreadable()) {
        recover();
        return undefined;
      }
      let result: Result | undefined;
      const failure = await attempt(async (database, _late, frozen) => {
        result = await longWork.run(job, (busy) =>
          readTransaction(database, (transaction) => work(transaction, busy), job.signal, frozen),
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
      const task: Task = async (database, _late, frozen) => {
        await writeTransaction(database, work, frozen).then(stored, (error: unknown) => {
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
      const task: Task = (database, late, frozen) =>
        longWork.run(job, (busy) =>
          writeTransaction(database, (transaction) => work(transaction, busy), job.signal, late, frozen),
        );
      return known ?? attempt(task);
    },

    refresh() {
      if (problem.peek()) void flush();
      changes.value += 1;
    },
  };
}
