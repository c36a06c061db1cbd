import { type EnemyRules, repeated } from "./kind.ts";

/** Lobs bombs over cover, onto a tank and beside it. */
export const mortar: EnemyRules = (by) => ({
  shape: "circle",
  size: 48,
  health: 95,
  speed: 150,
  value: 90,
  attacks: repeated(3, {
    aim: "spots",
    spots: by(1, 1, 3),
    sends: "bombs",
    warn: by(80, 64, 58),
    rest: by(85, 60, 60),
  }),
});
