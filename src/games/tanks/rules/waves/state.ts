import { type Battle, type BattleEvent, type Enemy, SECOND, startBattle } from "../battle.ts";
import type { Bounds, Disc, Point } from "../geometry.ts";
import type { AttackName } from "./attacks.ts";
import type { PickupKind, Squad } from "./formations.ts";
import type { KindName } from "./kinds.ts";

export const FIELD = { width: 480, height: 800 } as const;
/** Every attack starts above `top`, so none can start on the tank. */
export const TANK_BOUNDS: Bounds = { left: 22, right: 458, top: 320, bottom: 772 };
/** The radius within which the tank is hit: its turret and a little more, so that a graze is forgiven. */
export const TANK_RADIUS = 14;

/** A line of fire: where it starts, and its direction as a unit vector. */
export interface Ray extends Point {
  readonly ux: number;
  readonly uy: number;
}

/** An attack that has been announced. Its aim is fixed from then on. */
export interface Warning {
  readonly attack: AttackName;
  rays: readonly Ray[];
  /** Steps until the next volley. */
  left: number;
  fired: number;
}

export interface WaveEnemy extends Enemy {
  readonly kind: KindName;
  readonly fullHealth: number;
  health: number;
  /** In pixels a step. */
  vx: number;
  vy: number;
  /** The height at which it stops to attack. Without one it travels at `vx` and `vy`. */
  post: number | null;
  diving: boolean;
  /** Steps until its next warning. */
  rest: number;
  attacksMade: number;
  warning: Warning | null;
  /** The last step in which it cannot hurt the tank. */
  harmlessUntil: number;
  pickupKind: PickupKind | null;
}

export interface Beam extends Point {
  /** Its last step. */
  readonly until: number;
}

interface Pickup extends Disc {
  readonly pickupKind: PickupKind;
}

export interface WavesState extends Battle<WaveEnemy> {
  readonly mode: "waves";
  readonly revision: number;
  /** The direction held: −1, 0 or 1 on each axis. */
  readonly held: Point;
  /** What the next step adds to the tank's place. */
  readonly drag: Point;
  /** Steps until the tank fires. */
  reload: number;
  spreadUntil: number;
  rapidUntil: number;
  shots: Disc[];
  beams: Beam[];
  pickups: Pickup[];
  /** Kills in quick succession, and the steps left for the next one. */
  chain: number;
  chainLeft: number;
  wave: number;
  /** This wave's squads that have yet to come. */
  squads: Squad[];
  /** The step in which the last squad came, or the wave began. */
  squadTick: number;
  /** No squad comes before this step. */
  lullUntil: number;
  /** Steps taken beyond the designed waves. */
  endlessSteps: number;
}

export type WavesEvent =
  | BattleEvent
  | { readonly type: "wave"; readonly wave: number }
  | { readonly type: "dented"; readonly id: number; readonly x: number; readonly y: number }
  | { readonly type: "warned"; readonly attack: AttackName }
  | { readonly type: "enraged"; readonly enemy: Enemy }
  | { readonly type: "defeated"; readonly enemy: Enemy }
  | { readonly type: "collected"; readonly pickupKind: PickupKind };

export function startWaves(seed: number, revision: number): WavesState {
  return {
    ...startBattle<WaveEnemy>(FIELD, { x: FIELD.width / 2, y: 680 }, seed),
    mode: "waves",
    revision,
    held: { x: 0, y: 0 },
    drag: { x: 0, y: 0 },
    reload: 1,
    spreadUntil: 0,
    rapidUntil: 0,
    shots: [],
    beams: [],
    pickups: [],
    chain: 0,
    chainLeft: 0,
    wave: 0,
    squads: [],
    squadTick: 0,
    lullUntil: 0,
    endlessSteps: 0,
  };
}

/** What speeds, health and the rate of squads are multiplied by. Warnings never get shorter. */
export function pressure({ endlessSteps }: WavesState): number {
  return 1 + 0.25 * Math.sqrt(endlessSteps / (60 * SECOND));
}

export function hasLeftField({ x, y, size }: Disc): boolean {
  return x < -size || x > FIELD.width + size || y > FIELD.height + size / 2;
}
