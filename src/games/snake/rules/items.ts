import { pick } from "../../../engine/random.ts";
import type { TwistName } from "./choices.ts";
import { type Cell, edgeGap, pointOf, stepsBetween } from "./grid.ts";
import { headOf } from "./snake.ts";
import { EXTRA, type Extra, FREE, FRUIT, POISON, type SnakeState } from "./state.ts";

/** New poison, and any extra, is at least this many steps from every head, so that it is never an ambush. */
const SAFE_DISTANCE = 4;

export function isFree({ holds, bodies, fruitCells }: SnakeState, cell: Cell): boolean {
  return holds[cell] === FREE && bodies[cell] === 0 && fruitCells[cell] === 1;
}

function freeCells(state: SnakeState): Cell[] {
  const free: Cell[] = [];
  for (let cell = 0; cell < state.holds.length; cell++) if (isFree(state, cell)) free.push(cell);
  return free;
}

/** Picks among the free cells that pass a test or, if none does, among all free cells. */
function pickFree(state: SnakeState, preferred: (cell: Cell) => boolean): Cell | undefined {
  const free = freeCells(state);
  const best = free.filter(preferred);
  return pick(state.random, best.length > 0 ? best : free);
}

export function isInland(state: SnakeState, cell: Cell): boolean {
  return edgeGap(state, cell) >= state.mode.fruitGap;
}

function isClearOfHeads(state: SnakeState, cell: Cell): boolean {
  return state.snakes.every((snake) => stepsBetween(state, headOf(snake), cell) >= SAFE_DISTANCE);
}

export function putFruit(state: SnakeState, cell: Cell): void {
  state.holds[cell] = FRUIT;
  state.fruit.push({ cell });
}

/** Takes away whatever can be eaten in a cell. */
export function clearCell(state: SnakeState, cell: Cell): void {
  state.holds[cell] = FREE;
  state.fruit = state.fruit.filter((fruit) => fruit.cell !== cell);
  state.extras = state.extras.filter((extra) => extra.cell !== cell);
}

/** Brings the fruit up to its number, as far as there is room. An extra gives way to it. */
export function growFruit(state: SnakeState): void {
  while (state.fruit.length < state.mode.fruit) {
    const cell = pickFree(state, (free) => isInland(state, free)) ?? state.extras[0]?.cell;
    if (cell === undefined) return;
    clearCell(state, cell);
    putFruit(state, cell);
  }
}

export function extrasOf(state: SnakeState, twist: TwistName): Extra[] {
  return state.extras.filter((extra) => extra.twist === twist);
}

/** Returns whether there was room for it. */
export function growExtra(state: SnakeState, twist: TwistName): boolean {
  const cell = pickFree(state, (free) => isClearOfHeads(state, free));
  if (cell === undefined) return false;
  state.holds[cell] = EXTRA;
  state.extras.push({ twist, cell, bornAt: state.tick });
  return true;
}

/** Poison that touches no edge, wall or other poison, even at a corner, can seal nothing off. */
function standsAlone(state: SnakeState, cell: Cell): boolean {
  const { holds, width } = state;
  const rowIsClear = (middle: Cell): boolean =>
    [-1, 0, 1].every((dx) => (holds[middle + dx] ?? FREE) < POISON);
  return edgeGap(state, cell) > 0 && [cell - width, cell, cell + width].every(rowIsClear);
}

function suitsPoison(state: SnakeState, cell: Cell): boolean {
  const onStartingRow =
    state.tick === 0 && pointOf(state, cell)[1] === pointOf(state, state.mode.start.head)[1];
  return !onStartingRow && standsAlone(state, cell) && isClearOfHeads(state, cell);
}

/** Adds the mode's share of poison, as far as there are cells that suit it. */
export function growPoison(state: SnakeState): void {
  for (let grown = 0; grown < state.mode.poison; grown++) {
    const suitable = freeCells(state).filter((cell) => suitsPoison(state, cell));
    const cell = pick(state.random, suitable);
    if (cell === undefined) return;
    state.holds[cell] = POISON;
    state.poison.push(cell);
  }
}
