import type { Direction } from "../../../engine/direction.ts";
import type { Cell, Grid } from "./grid.ts";

/** What a cell can hold, snakes and pieces aside. */
export const FREE = 0;
export const FRUIT = 1;
export const EXTRA = 2;
export const POISON = 3;
export const WALL = 4;

export type PieceKind =
  | "gate"
  | "key"
  | "crate"
  | "pad"
  | "current"
  | "ice"
  | "bridge"
  | "hedgehog"
  | "mine"
  | "skin"
  | "shell"
  | "golden"
  | "exit";

/** Something that can move by itself or be moved. */
export interface Movable {
  cell: Cell;
  /** Where it was before the last step, if it moved in that one, for the view to glide it from. */
  from?: { readonly cell: Cell; readonly tick: number };
}

export interface Piece extends Movable {
  readonly kind: PieceKind;
  /** The way that it points, walks or opens. */
  way?: Direction;
  /** The tick at which it bursts or crumbles. */
  due?: number;
  /** An exit that can be entered to win. */
  isOpen?: true;
  /** A twist laid it, and not a maze. */
  readonly scattered?: true;
  /** The sides on which nothing harmful may come to lie, because a head must be able to come or go there. */
  readonly guards?: readonly Direction[];
}

/** What lies where. Any of it can change during a run. */
export interface Board extends Grid {
  /** For each cell: what it holds, how many segments lie on it, and its piece. */
  readonly holds: Uint8Array;
  readonly bodies: Uint16Array;
  readonly pieceAt: (Piece | null)[];
  pieces: Piece[];
}

export function isEmpty({ holds, bodies, pieceAt }: Board, cell: Cell): boolean {
  return holds[cell] === FREE && bodies[cell] === 0 && pieceAt[cell] === null;
}

export function isWallOrPoison({ holds }: Board, cell: Cell): boolean {
  return holds[cell] === WALL || holds[cell] === POISON;
}

export function wallsOf({ holds }: Board): Cell[] {
  const walls: Cell[] = [];
  for (let cell = holds.indexOf(WALL); cell >= 0; cell = holds.indexOf(WALL, cell + 1)) walls.push(cell);
  return walls;
}

export function piecesOf({ pieces }: Board, kind: PieceKind): Piece[] {
  return pieces.filter((piece) => piece.kind === kind);
}

export function scatteredOf(board: Board, kind: PieceKind): Piece[] {
  return piecesOf(board, kind).filter(({ scattered }) => scattered);
}

export function putPiece(board: Board, piece: Piece): Piece {
  board.pieceAt[piece.cell] = piece;
  board.pieces.push(piece);
  return piece;
}

/** The list is replaced and not changed, so a loop over it can remove pieces. */
export function removePieces(board: Board, pieces: readonly Piece[]): void {
  for (const { cell } of pieces) board.pieceAt[cell] = null;
  board.pieces = board.pieces.filter((piece) => board.pieceAt[piece.cell] === piece);
}

/** Something that moves twice in one step has come from where it was at first. */
export function move(thing: Movable, cell: Cell, tick: number): void {
  if (thing.from?.tick !== tick) thing.from = { cell: thing.cell, tick };
  thing.cell = cell;
}

export function movePiece(board: Board, piece: Piece, cell: Cell, tick: number): void {
  board.pieceAt[piece.cell] = null;
  board.pieceAt[cell] = piece;
  move(piece, cell, tick);
}
