import type { EnemyRules } from "./kind.ts";

/** Falls slowly, and takes many shells. */
export const block: EnemyRules = (by) => ({
  shape: "rectangle",
  size: 48,
  health: by(40, 50, 50),
  speed: by(75, 85, 100),
  value: 40,
});
