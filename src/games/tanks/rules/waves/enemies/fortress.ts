import type { Attack } from "../attacks.ts";
import type { EnemyRules } from "./kind.ts";

/** The Dunes' boss: curtains with one gap, and fans. */
export const fortress: EnemyRules = (by) => {
  const curtain: Attack = {
    aim: "curtain",
    gap: by(7, 6, 4),
    sends: "shots",
    speed: by(145, 175, 200),
    warn: by(72, 65, 55),
    rest: by(80, 60, 40),
  };
  const fan = (rays: number, notches: number, volleys: number): Attack => ({
    aim: "tank",
    rays,
    notches,
    sends: "shots",
    speed: by(185, 225, 255),
    volleys,
    warn: by(48, 38, 36),
    rest: by(80, 60, 40),
  });
  const salvo = fan(by(3, 3, 5), 3, by(1, 1, 2));
  const broadside = fan(by(3, 5, 7), by(3, 2, 2), 2);
  return {
    shape: "rectangle",
    size: 140,
    health: by(2650, 2850, 2900),
    speed: 70,
    value: 1000,
    roams: "to-and-fro",
    attacks: [curtain, salvo],
    enraged: by([curtain, broadside], [curtain, broadside, salvo], [curtain, broadside, curtain, salvo]),
  };
};
