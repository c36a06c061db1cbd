import { removePieces } from "../board.ts";
import { acted } from "../state.ts";
import type { PieceRules } from "./piece.ts";

export const GOLDEN_POINTS = 50;

/** A level's second star. It adds no length. */
export const golden: PieceRules = {
  isGoal: true,

  entered(state, piece, _way, emit) {
    removePieces(state, [piece]);
    state.score += GOLDEN_POINTS;
    emit(acted("golden", piece.cell));
  },
};

/** Until it opens it is ground like any other. */
export const exit: PieceRules = { isGoal: true };
