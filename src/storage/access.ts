import { type ReadonlySignal, signal } from "@preact/signals";
import { type Job, UNATTENDED } from "../platform/job.ts";
import { type Database, openDatabase } from "./database.ts";
import type { LongWork } from "./long-work.ts";

/** Why nothing, or not everything, is being saved. */
export type StorageProblem = "unavailable" | "full" | "newer";

/** Storage that has not answered in this time counts as unavailable until it does. */
const TIMEOUT_MS = 2000;

/** `late` is aborted once the caller has stopped waiting, and `frozen` when the page is suspended. */
export type Task = (database: Database, late: AbortSignal, frozen: AbortSignal) => Promise<unknown>;

function problemOf(error: unknown): StorageProblem {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "VersionError") return "newer";
  return name === "QuotaExceededError" ? "full" : "unavailable";
}

/** Keeps the database open, and opens it again when the browser has dropped it. */
export interface Access {
  /** How far the migration of an earlier version's data has come, if there has been one. */
  readonly migration: ReadonlySignal<number | null>;
  /** Whether the last try to open it failed. */
  cannotOpen(): boolean;
  /** Returns what went wrong, if anything did. It never throws and never hangs. */
  attempt(task: Task): Promise<StorageProblem | null>;
  /**
   * For a page that the browser is about to freeze. Safari would leave its transactions half done, and
   * every later page would wait behind them. They are undone, and begin again on `resume`.
   */
  suspend(): void;
  resume(): void;
}

export function createAccess(longWork: LongWork): Access {
  const migration = signal<number | null>(null);
  const migrating: Job = {
    ...UNATTENDED,
    report(done) {
      migration.value = done;
    },
  };
  let opening: Promise<Database> | undefined;
  let cannotOpen = false;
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
      await task(database, late, suspension.signal);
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

  return {
    migration,
    attempt,
    cannotOpen: () => cannotOpen,

    suspend() {
      awake = new Promise((resolve) => {
        wake = resolve;
      });
      suspension.abort();
      suspension = new AbortController();
      close();
    },

    resume: () => wake(),
  };
}
