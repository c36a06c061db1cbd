export interface Loop {
  /** Something has changed that must show on the next frame. */
  wake(): void;
  stop(): void;
}

/** A browser that guards against fingerprinting may move its clocks in steps of 100 ms. A longer jump is a stall. */
const COARSE_JUMP_MS = { least: 45, most: 150 };

/** Shares each jump of a coarse clock out over as many frames as it stood still for. Other times pass as they are. */
function smoothing(): (ms: number) => number {
  let [frames, owed, share] = [0, 0, 0];
  return (ms) => {
    frames += 1;
    if (ms > 0) {
      const isCoarse = frames > 1 && ms > COARSE_JUMP_MS.least && ms < COARSE_JUMP_MS.most;
      owed += ms;
      share = isCoarse ? owed / frames : owed;
      frames = 0;
    }
    const paid = Math.min(owed, share);
    owed -= paid;
    return paid;
  };
}

/**
 * Calls `tick` with the time since its last call: on every frame or, given `sleepMs`, only after
 * each sleep. A tick that throws ends the loop.
 */
export function startLoop(tick: (ms: number) => void, sleepMs?: () => number): Loop {
  const smoothed = sleepMs ? (ms: number): number => ms : smoothing();
  let last = performance.now();
  let handle = 0;
  let stopped = false;

  function run(now: number): void {
    const ms = Math.max(0, now - last);
    last += ms;
    tick(smoothed(ms));
    if (!stopped) schedule();
  }

  function schedule(): void {
    if (!sleepMs) {
      handle = requestAnimationFrame(run);
      return;
    }
    const ms = Math.ceil(sleepMs());
    // The sleep has taken at least that long, whatever a coarse clock says.
    handle = setTimeout(() => run(Math.max(performance.now(), last + ms)), ms);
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
