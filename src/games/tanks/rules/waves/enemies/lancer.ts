import { type Attack, STRAIGHT_DOWN } from "../attacks.ts";
import type { EnemyRules } from "./kind.ts";

/** Follows a tank and fires a beam straight down. On General it fires to the sides between beams. */
export const lancer: EnemyRules = (by) => {
  const lance: Attack = { ...STRAIGHT_DOWN, sends: "beams", warn: by(60, 46, 42), rest: by(90, 55, 40) };
  const flanks: Attack = { aim: "down", rays: 4, notches: 3, sends: "shots", speed: 220, warn: 36, rest: 40 };
  return {
    shape: "triangle",
    size: 50,
    health: 120,
    speed: by(110, 150, 170),
    value: 100,
    roams: "after-the-tank",
    attacks: by([lance, lance], [lance, lance, lance], [lance, flanks, lance, flanks, lance]),
  };
};
