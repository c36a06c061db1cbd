import type { EnemyRules } from "./kind.ts";

/** Falls. */
export const pebble: EnemyRules = (by) => ({
  shape: "circle",
  size: 30,
  health: 6,
  speed: by(115, 135, 155),
  value: 10,
});
