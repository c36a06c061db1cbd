import { isDirection, VECTORS } from "../../../../engine/direction.ts";
import type { Command } from "../../../../engine/rules.ts";
import { newId, SECOND } from "../battle.ts";
import { moveWithin } from "../geometry.ts";
import { fan } from "./rays.ts";
import { TANK_BOUNDS, type WavesState } from "./state.ts";

/** In pixels a step. */
export const TANK_PACE = 6;
export const BULLET_PACE = 18;
export const BULLET_SIZE = 10;
const MUZZLE = 22;
/** In steps. */
const RELOAD = { normal: 8, rapid: 4 } as const;

function hold({ held }: WavesState, x: number, y: number): boolean {
  if (held.x === x && held.y === y) return false;
  held.x = x;
  held.y = y;
  return true;
}

export function applyToWaves(state: WavesState, [name, x = 0, y = 0]: Command): boolean {
  if (isDirection(name)) return hold(state, ...VECTORS[name]);
  if (name === "hold") return hold(state, x, y);
  state.drag.x += x;
  state.drag.y += y;
  return x !== 0 || y !== 0;
}

export function moveTank({ tank, held, drag }: WavesState): void {
  const pace = held.x !== 0 && held.y !== 0 ? TANK_PACE * Math.SQRT1_2 : TANK_PACE;
  moveWithin(tank, tank.x + held.x * pace + drag.x, tank.y + held.y * pace + drag.y, TANK_BOUNDS);
  drag.x = 0;
  drag.y = 0;
}

export function fire(state: WavesState): void {
  const { tank, tick } = state;
  state.reload -= 1;
  if (state.reload > 0) return;
  state.reload = tick <= state.rapidUntil ? RELOAD.rapid : RELOAD.normal;
  const ahead = { x: tank.x, y: tank.y - MUZZLE, ux: 0, uy: -1 };
  for (const { x, y, ux, uy } of fan(ahead, tick <= state.spreadUntil ? 3 : 1, 1)) {
    const [dx, dy] = [ux * BULLET_PACE, uy * BULLET_PACE];
    state.bullets.push({ id: newId(state), x, y, dx, dy, v: BULLET_PACE * SECOND, size: BULLET_SIZE });
  }
}
