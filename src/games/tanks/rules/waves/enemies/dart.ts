import { AT_TANK, type Attack } from "../attacks.ts";
import type { EnemyRules } from "./kind.ts";

/** Dives at a tank. On General it fires first. */
export const dart: EnemyRules = (by) => {
  const dive: Attack = {
    ...AT_TANK,
    sends: "itself",
    speed: by(360, 430, 560),
    warn: by(58, 50, 40),
    rest: 0,
  };
  const spit: Attack = { ...AT_TANK, sends: "shots", speed: 260, warn: 36, rest: 6 };
  return {
    shape: "triangle",
    size: 38,
    health: 20,
    speed: 150,
    value: 30,
    attacks: by([dive], [dive], [spit, dive]),
  };
};
