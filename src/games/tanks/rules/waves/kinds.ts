import type { Shape } from "../battle.ts";
import type { AttackName } from "./attacks.ts";

export const BOSSES = ["fortress", "arrowhead", "hive", "eclipse"] as const;
export type BossName = (typeof BOSSES)[number];
export type KindName = "pebble" | "block" | "dart" | "blob" | "gunner" | "mine" | "lancer" | BossName;

interface Kind {
  readonly shape: Shape;
  readonly size: number;
  /** In bullets. */
  readonly health: number;
  /** In px/s: how fast it falls, or moves along its post. */
  readonly speed: number;
  readonly value: number;
  /** Made in turn from a post. A boss goes round its list; any other leaves at the end of it. */
  readonly attacks?: readonly AttackName[];
  /** A boss's attacks from half health on. */
  readonly enraged?: readonly AttackName[];
  /** How it moves between attacks. */
  readonly roams?: "to-and-fro" | "after-the-tank";
}

export const KINDS: Readonly<Record<KindName, Kind>> = {
  pebble: { shape: "circle", size: 30, health: 1, speed: 135, value: 10 },
  block: { shape: "rectangle", size: 48, health: 5, speed: 85, value: 40 },
  dart: { shape: "triangle", size: 38, health: 2, speed: 150, value: 30, attacks: ["dive"] },
  blob: { shape: "circle", size: 56, health: 3, speed: 95, value: 30 },
  gunner: {
    shape: "rectangle",
    size: 44,
    health: 5,
    speed: 150,
    value: 60,
    attacks: ["snipe", "snipe", "snipe"],
  },
  mine: { shape: "circle", size: 46, health: 7, speed: 150, value: 80, attacks: ["burst", "burst", "burst"] },
  lancer: {
    shape: "triangle",
    size: 50,
    health: 9,
    speed: 150,
    value: 100,
    attacks: ["lance", "lance", "lance"],
    roams: "after-the-tank",
  },
  fortress: {
    shape: "rectangle",
    size: 140,
    health: 110,
    speed: 70,
    value: 1000,
    attacks: ["curtain", "salvo"],
    enraged: ["curtain", "broadside", "salvo"],
    roams: "to-and-fro",
  },
  arrowhead: {
    shape: "triangle",
    size: 116,
    health: 150,
    speed: 110,
    value: 2000,
    attacks: ["strafe", "ram"],
    enraged: ["escort", "ram", "broadside", "ram"],
    roams: "after-the-tank",
  },
  hive: {
    shape: "circle",
    size: 144,
    health: 170,
    speed: 60,
    value: 3000,
    attacks: ["swarm", "halo"],
    enraged: ["spiral", "spawn", "halo", "swarm"],
    roams: "to-and-fro",
  },
  eclipse: {
    shape: "circle",
    size: 150,
    health: 240,
    speed: 90,
    value: 5000,
    attacks: ["grille", "grille", "salvo"],
    enraged: ["strike", "strike", "strike", "halo", "grille", "broadside"],
    roams: "to-and-fro",
  },
};

export function isBoss({ kind }: { readonly kind: KindName }): boolean {
  return KINDS[kind].enraged !== undefined;
}
