import { type EnemyRules, repeated } from "./kind.ts";

/** The tin tank rolls forward between fans of shots, which go straight ahead wherever the player is. */
export const tin: EnemyRules = (by) => ({
  shape: "rectangle",
  size: 52,
  health: 80,
  speed: 75,
  value: 80,
  roams: "forward",
  attacks: repeated(3, {
    aim: "down",
    rays: by(2, 3, 5),
    notches: by(4, 3, 2),
    sends: "shots",
    speed: by(170, 200, 220),
    volleys: by(1, 2, 2),
    warn: 40,
    rest: 60,
  }),
});
