import { newId, SECOND } from "../battle.ts";
import type { Point } from "../geometry.ts";
import { isBoss, KINDS, type KindName } from "./kinds.ts";
import { pressure, type Raider, type Ray, type WavesState } from "./state.ts";

export const BOSS_POST = 150;
/** Steps for which a raider that comes out of another cannot hurt the tank. */
const HATCHING = 30;

/** Adds one that falls straight down. */
export function addRaider(
  state: WavesState,
  kind: KindName,
  { x, y }: Point,
  value: number = KINDS[kind].value,
): Raider {
  const { shape, size, health, speed } = KINDS[kind];
  const v = Math.round(speed * pressure(state));
  const fullHealth = Math.floor(health * pressure(state));
  const raider: Raider = {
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
    gift: null,
  };
  state.enemies.push(raider);
  return raider;
}

/** Adds one that comes out of another, along a ray. */
export function hatch(state: WavesState, kind: KindName, ray: Ray, value: number): void {
  const raider = addRaider(state, kind, ray, value);
  raider.vx = (ray.ux * raider.v) / SECOND;
  raider.vy = (ray.uy * raider.v) / SECOND;
  raider.harmlessUntil = state.tick + HATCHING;
  if (KINDS[kind].attacks) raider.post = ray.y;
}

export function isEnraged(raider: Raider): boolean {
  return isBoss(raider) && raider.health <= raider.fullHealth / 2;
}
