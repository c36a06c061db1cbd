import type { EnemyRules } from "./kind.ts";

/** Splits into pebbles. */
export const blob: EnemyRules = (by) => ({
  shape: "circle",
  size: 56,
  health: 35,
  speed: by(80, 95, 105),
  value: 30,
  pieces: by(3, 3, 5),
});
