import { type Direction, OPPOSITE } from "../../../../engine/direction.ts";
import { piecesOf } from "../board.ts";
import { firstPush } from "../crate-route.ts";
import { type Cell, neighbour } from "../grid.ts";
import type { SnakeState } from "../state.ts";

/** A place to get to on the way to a meal. */
export interface Errand {
  readonly cell: Cell;
  /** For a crate, the way to push it from that cell. */
  readonly push?: Direction;
}

export function errandsOf(state: SnakeState): Errand[] {
  const pushes =
    piecesOf(state, "pad").length === 0
      ? []
      : piecesOf(state, "crate").flatMap((crate) => {
          const push = firstPush(state, crate.cell);
          const cell = push ? neighbour(state, crate.cell, OPPOSITE[push]) : null;
          return push && cell !== null ? [{ cell, push }] : [];
        });
  return [...state.fruit, ...piecesOf(state, "key"), ...pushes];
}

/** The cells that crates are to be pushed into. A body that lay there would be in its own way. */
export function cellsToKeepClear(state: SnakeState, errands: readonly Errand[]): Cell[] {
  return errands.flatMap(({ cell, push }) => {
    const crate = push ? neighbour(state, cell, push) : null;
    return (push && crate !== null ? neighbour(state, crate, push) : null) ?? [];
  });
}
