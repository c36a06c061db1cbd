import type { Attack } from "../attacks.ts";
import type { EnemyRules } from "./kind.ts";

/** The Snowfield's boss: swarms, rings and bombs, and then spirals and blobs. */
export const hive: EnemyRules = (by) => {
  const swarm: Attack = {
    aim: "down",
    rays: by(5, 7, 9),
    notches: by(3, 2, 2),
    sends: "brood",
    kind: "pebble",
    warn: 36,
    rest: by(55, 30, 26),
  };
  const spawn: Attack = {
    aim: "down",
    rays: by(2, 3, 3),
    notches: 5,
    sends: "brood",
    kind: "blob",
    warn: 36,
    rest: 60,
  };
  const halo: Attack = {
    aim: "tank",
    rays: by(16, 24, 24),
    notches: by(3, 2, 2),
    sends: "shots",
    speed: by(160, 200, 215),
    volleys: by(1, 2, 3),
    warn: 42,
    rest: by(60, 36, 32),
  };
  const spiral: Attack = {
    aim: "tank",
    rays: by(4, 6, 8),
    notches: by(12, 8, 6),
    sends: "shots",
    speed: by(155, 190, 200),
    volleys: by(10, 16, 18),
    spin: by(3, 3, 2),
    warn: 45,
    rest: 40,
  };
  const hail: Attack = { aim: "spots", spots: by(1, 3, 5), sends: "bombs", warn: by(80, 62, 58), rest: 30 };
  return {
    shape: "circle",
    size: 144,
    health: by(2800, 3050, 3150),
    speed: 60,
    value: 3000,
    roams: "to-and-fro",
    attacks: by([swarm, halo], [swarm, halo, hail], [swarm, halo, hail]),
    enraged: [spiral, spawn, hail, halo, swarm],
  };
};
