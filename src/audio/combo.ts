import { semitonesOf } from "./pitch.ts";
import { EAT_NOTE } from "./recipes.ts";

/** A fruit within this much play time of the last one is a note higher. */
const QUICK_MS = 3500;

/** Takes the play time of a fruit, and returns the semitones by which its sound is raised. */
export type Combo = (playMs: number, scale: readonly string[]) => number;

export function createCombo(): Combo {
  let lastMs = Number.NEGATIVE_INFINITY;
  let streak = 0;
  return (playMs, scale) => {
    // A replay can go back in time.
    streak = playMs >= lastMs && playMs - lastMs <= QUICK_MS ? streak + 1 : 0;
    lastMs = playMs;
    const top = scale.length - 1;
    // One high note over and over would tire, so a long streak rocks between the top two.
    const note = scale[streak <= top ? streak : top - ((streak - top) % 2)] ?? EAT_NOTE;
    return semitonesOf(note) - semitonesOf(EAT_NOTE);
  };
}
