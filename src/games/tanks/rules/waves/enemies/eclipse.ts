import type { Attack } from "../attacks.ts";
import { type EnemyRules, repeated } from "./kind.ts";

/** The Foundry's boss: beams down every other lane, and then beams that hunt a tank. */
export const eclipse: EnemyRules = (by) => {
  const grille: Attack = { aim: "lanes", sends: "beams", warn: by(68, 56, 50), rest: by(50, 36, 30) };
  const strike: Attack = { aim: "overhead", sends: "beams", warn: by(54, 44, 38), rest: by(16, 8, 4) };
  const fan: Attack = {
    aim: "tank",
    rays: by(3, 5, 7),
    notches: by(3, 2, 2),
    sends: "shots",
    speed: by(190, 230, 255),
    volleys: by(1, 2, 3),
    warn: 38,
    rest: by(80, 65, 55),
  };
  const corona: Attack = {
    aim: "tank",
    rays: by(16, 24, 24),
    notches: by(3, 2, 2),
    sends: "shots",
    speed: by(165, 195, 210),
    volleys: by(1, 1, 3),
    warn: 42,
    rest: by(80, 65, 55),
  };
  return {
    shape: "circle",
    size: 150,
    health: by(2950, 3250, 3300),
    speed: 90,
    value: 5000,
    roams: "to-and-fro",
    attacks: [grille, grille, fan],
    enraged: [...repeated(by(2, 3, 4), strike), corona, grille, fan],
  };
};
