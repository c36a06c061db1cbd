import { newId, SECOND } from "../battle.ts";
import type { Point } from "../geometry.ts";
import { isBoss, KINDS, type KindName } from "./kinds.ts";
import { pressure, type Ray, type WaveEnemy, type WavesState } from "./state.ts";

export const BOSS_POST = 150;
/** Steps for which an enemy that comes out of another cannot hurt the tank. */
const HATCHING = 30;

/** Adds one that falls straight down. */
export function addEnemy(
  state: WavesState,
  kind: KindName,
  { x, y }: Point,
  value: number = KINDS[kind].value,
): WaveEnemy {
  const { shape, size, health, speed } = KINDS[kind];
  const v = Math.round(speed * pressure(state));
  const fullHealth = Math.floor(health * pressure(state));
  const enemy: WaveEnemy = {
    id: newId(state),
    shape,
    x,
    y,
    dx: 0,
    dy: 0,
    v,
    size,
    value,
    kind,
    fullHealth,
    health: fullHealth,
    vx: 0,
    vy: v / SECOND,
    post: null,
    diving: false,
    rest: 0,
    attacksMade: 0,
    warning: null,
    harmlessUntil: 0,
    pickupKind: null,
  };
  state.enemies.push(enemy);
  return enemy;
}

/** Adds one that comes out of another, along a ray. */
export function spawnFrom(state: WavesState, kind: KindName, ray: Ray, value: number): void {
  const enemy = addEnemy(state, kind, ray, value);
  enemy.vx = (ray.ux * enemy.v) / SECOND;
  enemy.vy = (ray.uy * enemy.v) / SECOND;
  enemy.harmlessUntil = state.tick + HATCHING;
  if (KINDS[kind].attacks) enemy.post = ray.y;
}

export function isEnraged(enemy: WaveEnemy): boolean {
  return isBoss(enemy) && enemy.health <= enemy.fullHealth / 2;
}
