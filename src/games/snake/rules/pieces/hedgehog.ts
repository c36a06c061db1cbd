import { type Direction, OPPOSITE, SIDEWAYS } from "../../../../engine/direction.ts";
import { type Board, isEmpty, isWallOrPoison, movePiece, type Piece } from "../board.ts";
import { type Cell, neighbour } from "../grid.ts";
import { inPlay, stepsToNearestHead } from "../snake.ts";
import { acted } from "../state.ts";
import { isCramped, isGuarded } from "../surroundings.ts";
import type { PieceRules } from "./piece.ts";

/** It is heard to turn within this many steps of a head. */
const EARSHOT = 4;

/** Where it would walk to. One that a twist laid keeps out of places where a snake could not dodge it. */
export function walksTo(board: Board, { cell, scattered }: Piece, way: Direction): Cell | null {
  const next = neighbour(board, cell, way);
  if (next === null || !isEmpty(board, next)) return null;
  return isGuarded(board, next) || (scattered && isCramped(board, next)) ? null : next;
}

/** The cells of its line, between the things that stay put. */
function beatOf(board: Board, { cell, way = "right" }: Piece): Cell[] {
  const cells = [cell];
  const isOpen = (next: Cell | null): next is Cell =>
    next !== null && !isWallOrPoison(board, next) && board.pieceAt[next] === null;
  for (const along of [way, OPPOSITE[way]]) {
    for (let next = neighbour(board, cell, along); isOpen(next); next = neighbour(board, next, along))
      cells.push(next);
  }
  return cells;
}

/** It walks a cell every second step, and turns back at anything. */
export const hedgehog: PieceRules = {
  passes: true,
  lasts: (board, piece) => beatOf(board, piece).every((cell) => isCramped(board, cell)),
  blocks: () => "hedgehog",

  afterStep(state, piece, emit) {
    if (state.tick % 2 === 1) return;
    const { way = "right", cell, scattered } = piece;
    const next = walksTo(state, piece, way);
    if (next !== null) return movePiece(state, piece, next, state.tick);
    // One that stayed boxed in could keep a crate from its pad for good.
    const isBoxedIn = scattered && walksTo(state, piece, OPPOSITE[way]) === null;
    piece.way = isBoxedIn ? SIDEWAYS[way][0] : OPPOSITE[way];
    if (stepsToNearestHead(state, inPlay(state.snakes), cell) <= EARSHOT) {
      emit(acted("snuffle", cell));
    }
  },
};
