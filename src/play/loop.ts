export interface Loop {
  /** Something has changed that must show on the next frame. */
  wake(): void;
  stop(): void;
}

/**
 * Calls `tick` with the time since its last call: on every frame or, given `sleepMs`, only after
 * each sleep. A tick that throws ends the loop.
 */
export function startLoop(tick: (ms: number) => void, sleepMs?: () => number): Loop {
  let last = performance.now();
  let handle = 0;
  let stopped = false;

  function run(now: number): void {
    const ms = Math.max(0, now - last);
    last += ms;
    tick(ms);
    if (!stopped) schedule();
  }

  function schedule(): void {
    handle = sleepMs
      ? setTimeout(() => run(performance.now()), Math.ceil(sleepMs()))
      : requestAnimationFrame(run);
  }

  schedule();
  return {
    wake() {
      if (!sleepMs || stopped) return;
      clearTimeout(handle);
      run(performance.now());
    },
    stop() {
      stopped = true;
      (sleepMs ? clearTimeout : cancelAnimationFrame)(handle);
    },
  };
}
