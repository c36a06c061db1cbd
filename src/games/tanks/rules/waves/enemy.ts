import { newId, SECOND } from "../battle.ts";
import type { Point } from "../geometry.ts";
import { tablesOf } from "../revisions.ts";
import { isBoss, type Kind, type KindName } from "./enemies/kind.ts";
import { endlessFactor, healthFactor, speedFactor } from "./progress.ts";
import type { Ray, WaveEnemy, WavesState } from "./state.ts";

export const BOSS_POST = 150;
const PLAIN = { health: 1, value: 1 } as const;

export type Recruit = Pick<WaveEnemy, "kind"> & { readonly elite?: boolean };

/** An elite is of the next difficulty. */
export function kindOf(state: WavesState, { kind, elite }: Recruit): Kind {
  const harder = state.difficulty === "cadet" ? "captain" : "general";
  return tablesOf(state).kinds[elite ? harder : state.difficulty][kind];
}

export function sizeOf(state: WavesState, recruit: Recruit): number {
  return Math.round(kindOf(state, recruit).size * (recruit.elite ? tablesOf(state).elite.size : 1));
}

/** Adds one that falls straight down. */
export function addEnemy(state: WavesState, recruit: Recruit, { x, y }: Point, worth?: number): WaveEnemy {
  const { kind, elite = false } = recruit;
  const { shape, health, speed, value } = kindOf(state, recruit);
  const times = elite ? tablesOf(state).elite : PLAIN;
  const v = Math.round(speed * speedFactor(state));
  const fullHealth = Math.floor(health * endlessFactor(state) * healthFactor(state) * times.health);
  const enemy: WaveEnemy = {
    id: newId(state),
    shape,
    x,
    y,
    dx: 0,
    dy: 0,
    v,
    size: sizeOf(state, recruit),
    value: worth ?? value * times.value,
    kind,
    elite,
    fullHealth,
    health: fullHealth,
    vx: 0,
    vy: v / SECOND,
    post: null,
    diving: false,
    rest: 0,
    attacksMade: 0,
    warning: null,
    bornAt: state.clock,
    harmlessUntil: 0,
    pickupKind: null,
  };
  state.enemies.push(enemy);
  return enemy;
}

/** Adds one that comes out of another, along a ray. */
export function spawnFrom(state: WavesState, kind: KindName, ray: Ray, value: number): void {
  const enemy = addEnemy(state, { kind }, ray, value);
  enemy.vx = (ray.ux * enemy.v) / SECOND;
  enemy.vy = (ray.uy * enemy.v) / SECOND;
  enemy.harmlessUntil = state.clock + tablesOf(state).hatching;
  if (kindOf(state, enemy).attacks) enemy.post = ray.y;
}

export function isEnraged(enemy: WaveEnemy): boolean {
  return isBoss(enemy) && enemy.health <= enemy.fullHealth / 2;
}

/** Whether its shield is up. A squad raises and lowers its shields together. */
export function isGuarding(state: WavesState, enemy: WaveEnemy): boolean {
  const { guard } = kindOf(state, enemy);
  return guard !== undefined && (state.clock - enemy.bornAt) % (guard.up + guard.down) < guard.up;
}
