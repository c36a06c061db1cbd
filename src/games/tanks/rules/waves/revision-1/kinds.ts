import { AT_TANK, type Attack, STRAIGHT_DOWN } from "../attacks.ts";
import { kindsFor } from "../enemies/index.ts";
import type { Kinds } from "../enemies/kind.ts";

const ATTACKS = {
  dive: { ...AT_TANK, sends: "itself", speed: 520, warn: 42, rest: 0 },
  snipe: { ...AT_TANK, sends: "shots", speed: 270, volleys: 2, warn: 36, rest: 55 },
  burst: { aim: "down", rays: 12, notches: 4, sends: "shots", speed: 170, warn: 40, rest: 65 },
  lance: { ...STRAIGHT_DOWN, sends: "beams", warn: 45, rest: 75 },

  curtain: { aim: "curtain", gap: 4, sends: "shots", speed: 180, warn: 55, rest: 60 },
  salvo: { aim: "tank", rays: 3, notches: 3, sends: "shots", speed: 230, warn: 36, rest: 65 },
  broadside: { aim: "tank", rays: 5, notches: 2, sends: "shots", speed: 230, volleys: 2, warn: 36, rest: 60 },

  ram: { ...AT_TANK, sends: "itself", speed: 720, warn: 48, rest: 30 },
  strafe: { ...AT_TANK, sends: "shots", speed: 340, volleys: 5, warn: 36, rest: 60 },
  escort: { aim: "down", rays: 2, notches: 20, sends: "brood", kind: "dart", warn: 36, rest: 55 },

  swarm: { aim: "down", rays: 7, notches: 2, sends: "brood", kind: "pebble", warn: 36, rest: 40 },
  spawn: { aim: "down", rays: 3, notches: 5, sends: "brood", kind: "blob", warn: 36, rest: 60 },
  halo: { aim: "tank", rays: 24, notches: 2, sends: "shots", speed: 190, warn: 40, rest: 45 },
  spiral: {
    aim: "tank",
    rays: 6,
    notches: 8,
    sends: "shots",
    speed: 180,
    volleys: 16,
    spin: 3,
    warn: 45,
    rest: 40,
  },

  grille: { aim: "lanes", sends: "beams", warn: 50, rest: 32 },
  strike: { aim: "overhead", sends: "beams", warn: 38, rest: 4 },
} as const satisfies Record<string, Attack>;

export const KINDS: Kinds = {
  // For the kinds that this revision never sends.
  ...kindsFor("captain"),
  pebble: { shape: "circle", size: 30, health: 1, speed: 135, value: 10 },
  block: { shape: "rectangle", size: 48, health: 5, speed: 85, value: 40 },
  dart: { shape: "triangle", size: 38, health: 2, speed: 150, value: 30, attacks: [ATTACKS.dive] },
  blob: { shape: "circle", size: 56, health: 3, speed: 95, value: 30, pieces: 3 },
  gunner: {
    shape: "rectangle",
    size: 44,
    health: 5,
    speed: 150,
    value: 60,
    attacks: [ATTACKS.snipe, ATTACKS.snipe, ATTACKS.snipe],
  },
  mine: {
    shape: "circle",
    size: 46,
    health: 7,
    speed: 150,
    value: 80,
    attacks: [ATTACKS.burst, ATTACKS.burst, ATTACKS.burst],
  },
  lancer: {
    shape: "triangle",
    size: 50,
    health: 9,
    speed: 150,
    value: 100,
    attacks: [ATTACKS.lance, ATTACKS.lance, ATTACKS.lance],
    roams: "after-the-tank",
  },
  fortress: {
    shape: "rectangle",
    size: 140,
    health: 110,
    speed: 70,
    value: 1000,
    attacks: [ATTACKS.curtain, ATTACKS.salvo],
    enraged: [ATTACKS.curtain, ATTACKS.broadside, ATTACKS.salvo],
    roams: "to-and-fro",
  },
  arrowhead: {
    shape: "triangle",
    size: 116,
    health: 150,
    speed: 110,
    value: 2000,
    attacks: [ATTACKS.strafe, ATTACKS.ram],
    enraged: [ATTACKS.escort, ATTACKS.ram, ATTACKS.broadside, ATTACKS.ram],
    roams: "after-the-tank",
  },
  hive: {
    shape: "circle",
    size: 144,
    health: 170,
    speed: 60,
    value: 3000,
    attacks: [ATTACKS.swarm, ATTACKS.halo],
    enraged: [ATTACKS.spiral, ATTACKS.spawn, ATTACKS.halo, ATTACKS.swarm],
    roams: "to-and-fro",
  },
  eclipse: {
    shape: "circle",
    size: 150,
    health: 240,
    speed: 90,
    value: 5000,
    attacks: [ATTACKS.grille, ATTACKS.grille, ATTACKS.salvo],
    enraged: [
      ATTACKS.strike,
      ATTACKS.strike,
      ATTACKS.strike,
      ATTACKS.halo,
      ATTACKS.grille,
      ATTACKS.broadside,
    ],
    roams: "to-and-fro",
  },
};
