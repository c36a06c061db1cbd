import { AT_TANK, type Attack } from "../attacks.ts";
import type { EnemyRules } from "./kind.ts";

/** The Harbour's boss: strafes and rams, and then calls in darts. */
export const arrowhead: EnemyRules = (by) => {
  const ram: Attack = {
    ...AT_TANK,
    sends: "itself",
    speed: by(470, 510, 700),
    warn: by(74, 70, 52),
    rest: 30,
  };
  const strafe: Attack = {
    aim: "tank",
    rays: by(1, 1, 3),
    notches: 3,
    sends: "shots",
    speed: by(260, 295, 330),
    volleys: by(3, 5, 5),
    warn: by(46, 38, 36),
    rest: by(80, 70, 45),
  };
  const broadside: Attack = {
    aim: "tank",
    rays: by(3, 5, 7),
    notches: by(3, 2, 2),
    sends: "shots",
    speed: by(190, 230, 250),
    volleys: 2,
    warn: 40,
    rest: by(85, 75, 50),
  };
  const escort: Attack = {
    aim: "down",
    rays: by(2, 2, 3),
    notches: by(20, 20, 10),
    sends: "brood",
    kind: "dart",
    warn: 36,
    rest: by(85, 75, 55),
  };
  return {
    shape: "triangle",
    size: 116,
    health: by(2500, 2800, 2900),
    speed: 110,
    value: 2000,
    roams: "after-the-tank",
    attacks: by([strafe, ram], [strafe, broadside, strafe, ram], [strafe, broadside, ram]),
    enraged: by(
      [escort, broadside, ram],
      [escort, strafe, broadside, ram, broadside],
      [escort, broadside, ram, strafe, ram],
    ),
  };
};
