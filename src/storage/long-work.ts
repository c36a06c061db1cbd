import type { Job } from "../platform/job.ts";

/** Work that was still advancing this recently is busy. */
const SILENCE_MS = 60_000;
/** What queued behind it then has this long to get its answer. */
const AFTERWARDS_MS = 2000;
const LOCK = "pocket-arcade-long-work";

/** Tells storage that is busy with a migration, an import or the like from storage that is blocked. */
export interface LongWork {
  /** Sees work through. It counts as long from its first report of progress. */
  run<Result>(job: Job, work: (job: Job) => Promise<Result>): Promise<Result>;
  isUnderWay(): Promise<boolean>;
}

export function trackLongWork(): LongWork {
  // Plain HTTP has no locks, so there a tab knows only of its own work.
  const locks: LockManager | undefined = globalThis.navigator?.locks;
  let busyUntil = 0;
  let running = 0;
  return {
    async run(job, work) {
      let release: (() => void) | undefined;
      function report(done: number): void {
        if (!release) {
          const ended = new Promise<void>((resolve) => {
            release = resolve;
          });
          running += 1;
          locks?.request(LOCK, { mode: "shared" }, () => ended).catch(() => {});
        }
        busyUntil = performance.now() + SILENCE_MS;
        job.report(done);
      }
      job.signal.throwIfAborted();
      try {
        return await work({ signal: job.signal, report });
      } finally {
        if (release) {
          release();
          running -= 1;
          busyUntil = performance.now() + AFTERWARDS_MS;
        }
      }
    },

    async isUnderWay() {
      if (performance.now() < busyUntil) return true;
      // A lock that this tab holds is for work that has gone silent.
      if (running > 0) return false;
      const { held = [] } = (await locks?.query().catch(() => undefined)) ?? {};
      return held.some(({ name }) => name === LOCK);
    },
  };
}
