import { type EnemyRules, repeated } from "./kind.ts";

/** Fires rings. On General a second ring fills the gaps of the first. */
export const mine: EnemyRules = (by) => ({
  shape: "circle",
  size: 46,
  health: 100,
  speed: 150,
  value: 80,
  attacks: repeated(3, {
    aim: "down",
    rays: by(8, 12, 12),
    notches: by(6, 4, 4),
    sends: "shots",
    speed: by(140, 165, 180),
    volleys: by(1, 1, 2),
    spin: 2,
    warn: 40,
    rest: by(85, 70, 65),
  }),
});
