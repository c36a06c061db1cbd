import { pick } from "../../../engine/random.ts";
import { type Cell, edgeGap, pointOf, stepsBetween } from "./grid.ts";
import { headOf } from "./snake.ts";
import { FREE, FRUIT, POISON, type SnakeState } from "./state.ts";

/** New poison is at least this many steps from every head, so that it is never an ambush. */
const POISON_DISTANCE = 4;

function freeCells({ holds }: SnakeState): Cell[] {
  const free: Cell[] = [];
  for (let cell = 0; cell < holds.length; cell++) if (holds[cell] === FREE) free.push(cell);
  return free;
}

export function putFruit(state: SnakeState, cell: Cell): void {
  state.holds[cell] = FRUIT;
  state.fruit.push(cell);
}

export function putPoison(state: SnakeState, cell: Cell): void {
  state.holds[cell] = POISON;
  state.poison.push(cell);
}

/** Adds a fruit on a random free cell, if there is one. */
export function growFruit(state: SnakeState): void {
  const free = freeCells(state);
  const inland = free.filter((cell) => edgeGap(state, cell) >= state.mode.fruitGap);
  const cell = pick(state.random, inland.length > 0 ? inland : free);
  if (cell !== undefined) putFruit(state, cell);
}

/** Poison that touches neither the edge nor other poison, even at a corner, can seal nothing off. */
function standsAlone(state: SnakeState, cell: Cell): boolean {
  const { holds, width } = state;
  const rowIsClear = (middle: Cell): boolean => [-1, 0, 1].every((dx) => holds[middle + dx] !== POISON);
  return edgeGap(state, cell) > 0 && [cell - width, cell, cell + width].every(rowIsClear);
}

function suitsPoison(state: SnakeState, cell: Cell): boolean {
  const onStartingRow = state.tick === 0 && pointOf(state, cell)[1] === state.mode.head[1];
  return (
    !onStartingRow &&
    standsAlone(state, cell) &&
    state.snakes.every((snake) => stepsBetween(state, headOf(snake), cell) >= POISON_DISTANCE)
  );
}

/** Adds the mode's share of poison, as far as there are cells that suit it. */
export function growPoison(state: SnakeState): void {
  for (let grown = 0; grown < state.mode.poison; grown++) {
    const suitable = freeCells(state).filter((cell) => suitsPoison(state, cell));
    const cell = pick(state.random, suitable);
    if (cell !== undefined) putPoison(state, cell);
  }
}
