import { EXTRA, FREE, FRUIT, move, removePieces } from "./board.ts";
import type { Cell } from "./grid.ts";
import type { Extra, ExtraTwist, Fruit, SnakeState } from "./state.ts";

// Things to eat, put on the board and taken off it. placement.ts chooses their cells.

export function putFruit(state: SnakeState, cell: Cell): void {
  state.holds[cell] = FRUIT;
  state.fruit.push({ id: state.grown, cell });
  state.grown += 1;
}

export function moveFruit(state: SnakeState, fruit: Fruit, cell: Cell): void {
  state.holds[fruit.cell] = FREE;
  state.holds[cell] = FRUIT;
  move(fruit, cell, state.tick);
}

/** Fruit that is not behind a gate or in a shell. */
export function looseFruit({ fruit, pieceAt }: SnakeState): Fruit[] {
  return fruit.filter(({ cell }) => pieceAt[cell] === null);
}

export function putExtra(state: SnakeState, twist: ExtraTwist, cell: Cell): void {
  state.holds[cell] = EXTRA;
  state.extras.push({ twist, cell, bornAt: state.tick });
}

export function extrasOf(state: SnakeState, twist: ExtraTwist): Extra[] {
  return state.extras.filter((extra) => extra.twist === twist);
}

/** Takes away whatever can be eaten in a cell, and any piece there. */
export function clearCell(state: SnakeState, cell: Cell): void {
  const piece = state.pieceAt[cell];
  if (piece) removePieces(state, [piece]);
  state.holds[cell] = FREE;
  state.fruit = state.fruit.filter((fruit) => fruit.cell !== cell);
  state.extras = state.extras.filter((extra) => extra.cell !== cell);
}
