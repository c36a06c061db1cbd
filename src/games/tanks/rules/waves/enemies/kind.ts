import type { Shape } from "../../battle.ts";
import type { Attack } from "../attacks.ts";

/** In the order in which the campaign brings them. */
export const ENEMY_NAMES = [
  "pebble",
  "block",
  "dart",
  "gunner",
  "blob",
  "tin",
  "shield",
  "mine",
  "mortar",
  "lancer",
] as const;
/** By region. */
export const BOSSES = ["fortress", "arrowhead", "hive", "eclipse"] as const;
export type BossName = (typeof BOSSES)[number];
export type KindName = (typeof ENEMY_NAMES)[number] | BossName;

export interface Kind {
  readonly shape: Shape;
  readonly size: number;
  /** In the first wave, where a plain shell takes the revision's `shellDamage`. */
  readonly health: number;
  /** In px/s: how fast it falls, or moves along its post. */
  readonly speed: number;
  readonly value: number;
  /** Made in turn from a post. A boss goes round its list for ever and an elite a few times; others leave after it. */
  readonly attacks?: readonly Attack[];
  /** A boss's attacks from half health on. */
  readonly enraged?: readonly Attack[];
  /** How it moves between attacks. */
  readonly roams?: "to-and-fro" | "after-the-tank" | "forward";
  /** The pebbles that it breaks into. */
  readonly pieces?: number;
  /** The steps for which its shield is up, and then down. */
  readonly guard?: { readonly up: number; readonly down: number };
}

export type Kinds = Readonly<Record<KindName, Kind>>;

/** Gives the one of three values that goes with a difficulty. */
export type ByDifficulty = <Value>(cadet: Value, captain: Value, general: Value) => Value;

/** An enemy on every difficulty. */
export type EnemyRules = (by: ByDifficulty) => Kind;

export function repeated(times: number, attack: Attack): Attack[] {
  return Array.from({ length: times }, () => attack);
}

export function isBoss({ kind }: { readonly kind: KindName }): boolean {
  return BOSSES.some((boss) => boss === kind);
}
