/**
 * The most time that the game makes up for after a late frame. It covers displays down to 24 Hz,
 * and is less than Snake's shortest step, so that a stall never fast-forwards the game.
 */
const MAX_LAG_MS = 45;

export interface Stepper {
  stepMs(): number;
  /** How much longer than its duration the next step waits. */
  graceMs(): number;
  /** While it is, no step falls due. The next one then comes at once. */
  isWaiting(): boolean;
  /** Takes a step, and returns whether there are more to take. */
  step(): boolean;
}

export interface Pacer {
  /** Lets time pass, taking each step that falls due. */
  pass(ms: number): void;
  /** How far the last step's glide has come. Until the first step everything is at rest. */
  glide(): number;
  /** How long nothing will happen. */
  idleMs(): number;
}

/** Turns time, however it is sliced into frames, into steps. */
export function createPacer({ stepMs, graceMs, isWaiting, step }: Stepper): Pacer {
  let waited = 0;
  let stepped = false;
  let inGrace = false;
  return {
    pass(ms) {
      waited += ms;
      while (waited >= stepMs()) {
        if (isWaiting()) {
          waited = stepMs();
          inGrace = true;
          return;
        }
        const due = stepMs() + graceMs();
        if (waited < due) {
          inGrace = true;
          return;
        }
        // Time spent in grace is not taken out of the step that follows.
        waited = inGrace ? 0 : Math.min(waited - due, MAX_LAG_MS);
        inGrace = false;
        stepped = true;
        if (!step()) return;
      }
    },
    glide: () => (stepped ? Math.min(1, waited / stepMs()) : 1),
    idleMs: () => stepMs() + (inGrace ? graceMs() : 0) - waited,
  };
}
