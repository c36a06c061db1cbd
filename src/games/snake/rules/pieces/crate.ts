import type { Direction } from "../../../../engine/direction.ts";
import { type Board, isEmpty, movePiece, type Piece, removePieces } from "../board.ts";
import { type Cell, neighbour } from "../grid.ts";
import { putFruit } from "../items.ts";
import { acted } from "../state.ts";
import type { PieceRules } from "./piece.ts";

/** Where a push would take it, or `null` if that cell is not free. */
function pushedTo(board: Board, { cell }: Piece, way: Direction): Cell | null {
  const beyond = neighbour(board, cell, way);
  if (beyond === null) return null;
  const isOpenPad = board.pieceAt[beyond]?.kind === "pad" && board.bodies[beyond] === 0;
  return isOpenPad || isEmpty(board, beyond) ? beyond : null;
}

export const pad: PieceRules = { isGoal: true };

/** A head pushes it. On a pad it becomes a fruit. */
export const crate: PieceRules = {
  lasts: () => true,
  isGoal: true,
  isPushed: true,
  blocks: (board, piece, way) => (pushedTo(board, piece, way) === null ? "crate" : null),

  entered(state, piece, way, emit) {
    const cell = neighbour(state, piece.cell, way) ?? piece.cell;
    const under = state.pieceAt[cell];
    if (under) {
      removePieces(state, [piece, under]);
      putFruit(state, cell);
    } else movePiece(state, piece, cell, state.tick);
    emit(acted(under ? "unpack" : "push", cell));
  },
};
