import { type Direction, OPPOSITE } from "../../../engine/direction.ts";
import { type Cell, type Grid, neighbour } from "./grid.ts";

export interface Start {
  readonly head: Cell;
  readonly heading: Direction;
}

/** A board before anything has moved on it. */
export interface Layout extends Grid {
  readonly walls: readonly Cell[];
  readonly start: Start;
  /** Any more that are needed are random. */
  readonly firstFruit: readonly Cell[];
}

export const START_LENGTH = 3;

/** A new snake's cells, head first. There are fewer if the edge is in the way. */
export function startingBody({ width, height }: Grid, { head, heading }: Start): Cell[] {
  const body: Cell[] = [];
  for (let cell: Cell | null = head; cell !== null && body.length < START_LENGTH; ) {
    body.push(cell);
    cell = neighbour({ width, height }, cell, OPPOSITE[heading]);
  }
  return body;
}
