import { type Direction, OPPOSITE } from "../../../../engine/direction.ts";
import { piecesOf } from "../board.ts";
import { firstPush } from "../crate-route.ts";
import { type Cell, neighbour, stepsBetween } from "../grid.ts";
import type { SnakeState } from "../state.ts";

/** A place to get to on the way to a meal. */
export interface Errand {
  readonly cell: Cell;
  /** For a crate, the way to push it from that cell. */
  readonly push?: Direction;
}

/** Each crate costs a search, and a maze may have hundreds. */
const MOST_CRATES = 3;

export function errandsOf(state: SnakeState, head: Cell): Errand[] {
  const steps = ({ cell }: Errand): number => stepsBetween(state, head, cell);
  const crates = piecesOf(state, "pad").length === 0 ? [] : piecesOf(state, "crate");
  const pushes = crates
    .sort((one, other) => Number(!one.scattered) - Number(!other.scattered) || steps(one) - steps(other))
    .slice(0, MOST_CRATES)
    .flatMap((crate) => {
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
