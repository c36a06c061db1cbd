import { type EnemyRules, repeated } from "./kind.ts";

/** Aims and fires: one shot, two in a line, or two fans. */
export const gunner: EnemyRules = (by) => ({
  shape: "rectangle",
  size: 44,
  health: 50,
  speed: 150,
  value: 60,
  attacks: repeated(3, {
    aim: "tank",
    rays: by(1, 1, 3),
    notches: 3,
    sends: "shots",
    speed: by(210, 250, 280),
    volleys: by(1, 2, 2),
    warn: by(48, 40, 36),
    rest: by(75, 60, 55),
  }),
});
