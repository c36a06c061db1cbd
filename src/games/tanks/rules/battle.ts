import { type Random, seedRandom } from "../../../engine/random.ts";
import type { State } from "../../../engine/rules.ts";
import type { Disc, Field, Mover, Point } from "./geometry.ts";

export const STEP_MS = 20;
/** In steps. */
export const SECOND = 1000 / STEP_MS;

/** Bullets are gone above this line, so an enemy comes into view before it can be shot. */
export const CEILING = 75;

const LIVES = 3;
const STEPS_SHIELDED_AFTER_A_HIT = 100;

export type Shape = "rectangle" | "triangle" | "circle";

export interface Bullet extends Disc {
  readonly id: number;
  readonly v: number;
}

export interface Enemy extends Disc {
  readonly id: number;
  readonly shape: Shape;
  readonly v: number;
  readonly value: number;
}

/** What both modes' states hold. Enemies and bullets are listed oldest first. */
export interface Battle<E extends Enemy = Enemy> extends State {
  readonly random: Random;
  readonly tank: Mover;
  enemies: E[];
  bullets: Bullet[];
  lives: number;
  /** The last step in which nothing can hit the tank. */
  shieldedUntil: number;
  lastId: number;
}

export type BattleEvent =
  | { readonly type: "destroyed"; readonly enemy: Enemy; readonly points: number }
  | { readonly type: "hit"; readonly lives: number };

export function startBattle<E extends Enemy>({ width, height }: Field, tank: Point, seed: number): Battle<E> {
  return {
    width,
    height,
    tick: 0,
    elapsedMs: 0,
    score: 0,
    outcome: null,
    random: seedRandom(seed),
    tank: { ...tank, dx: 0, dy: 0 },
    enemies: [],
    bullets: [],
    lives: LIVES,
    shieldedUntil: 0,
    lastId: 0,
  };
}

export function newId(battle: Battle): number {
  battle.lastId += 1;
  return battle.lastId;
}

export function isShielded(battle: Battle): boolean {
  return battle.tick <= battle.shieldedUntil;
}

export function loseLife(battle: Battle): BattleEvent {
  battle.lives -= 1;
  battle.shieldedUntil = battle.tick + STEPS_SHIELDED_AFTER_A_HIT;
  if (battle.lives === 0) battle.outcome = "lost";
  return { type: "hit", lives: battle.lives };
}
