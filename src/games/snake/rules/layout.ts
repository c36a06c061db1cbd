import { type Direction, OPPOSITE } from "../../../engine/direction.ts";
import { type Board, type Piece, POISON, putPiece, WALL } from "./board.ts";
import { type Cell, cellsAhead, type Grid } from "./grid.ts";

export interface Start {
  readonly head: Cell;
  readonly heading: Direction;
}

/** A board before anything has moved on it. */
export interface Layout extends Grid {
  readonly walls: readonly Cell[];
  readonly poison: readonly Cell[];
  readonly pieces: readonly Readonly<Piece>[];
  readonly start: Start;
  /** Any more that are needed are random. */
  readonly firstFruit: readonly Cell[];
}

export const START_LENGTH = 3;

/** A new snake's cells, head first. There are fewer if the edge is in the way. */
export function startingBody({ width, height }: Grid, { head, heading }: Start): Cell[] {
  return [head, ...cellsAhead({ width, height }, head, OPPOSITE[heading], START_LENGTH - 1)];
}

/** A new board with a layout's walls, poison and pieces on it. */
export function boardOf({ width, height, wraps = false, walls, poison, pieces }: Layout): Board {
  const size = width * height;
  const [holds, bodies] = [new Uint8Array(size), new Uint16Array(size)];
  const board = { width, height, wraps, holds, bodies, pieceAt: Array(size).fill(null), pieces: [] };
  for (const cell of walls) holds[cell] = WALL;
  for (const cell of poison) holds[cell] = POISON;
  for (const piece of pieces) putPiece(board, { ...piece });
  return board;
}
