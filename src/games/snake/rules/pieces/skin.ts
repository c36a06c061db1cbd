import { removePieces } from "../board.ts";
import { acted } from "../state.ts";
import type { PieceRules } from "./piece.ts";

/** A wall, until it crumbles. */
export const skin: PieceRules = {
  passes: true,
  blocks: () => "skin",

  afterStep(state, piece, emit) {
    if (piece.due !== state.tick) return;
    removePieces(state, [piece]);
    emit(acted("crumble", piece.cell));
  },
};
