import type { Work } from "../engine/work.ts";

/** Long work that the player is waiting for. It says how far it has come, and stops when it is cancelled. */
export interface Job {
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  report(done: number): void;
}

/** For work that nobody watches or cancels. */
export const UNATTENDED: Job = { signal: new AbortController().signal, report() {} };

/** One stage of a job, which takes it from one share of the whole to another. */
export function stageOf({ signal, report }: Job, from: number, to: number): Job {
  return { signal, report: (done) => report(from + done * (to - from)) };
}

/** Short enough that a tap is still answered while the work goes on. */
const SLICE_MS = 40;

/** Browsers delay nested timers by 4 ms each, but not messages. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Does work in slices, between which the page stays alive. Rejects if the job is cancelled. */
export async function inSlices<Result>(work: Work<Result>, { signal, report }: Job): Promise<Result> {
  for (;;) {
    signal.throwIfAborted();
    const until = performance.now() + SLICE_MS;
    let step = work.next();
    while (!step.done && performance.now() < until) step = work.next();
    if (step.done) return step.value;
    report(step.value);
    await nextTask();
  }
}
