import type { EnemyRules } from "./kind.ts";

/** The shield carrier stops shells from below, but for the moments when it lowers its shield. */
export const shield: EnemyRules = (by) => ({
  shape: "circle",
  size: 52,
  health: 35,
  speed: by(75, 85, 95),
  value: 70,
  guard: { up: by(45, 60, 75), down: by(60, 45, 35) },
});
