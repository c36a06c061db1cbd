import { piecesOf, removePieces } from "../board.ts";
import { acted } from "../state.ts";
import type { PieceRules } from "./piece.ts";

export const gate: PieceRules = { blocks: () => "gate" };

/** Taking the last key opens every gate. */
export const key: PieceRules = {
  isGoal: true,
  passes: true,

  entered(state, piece, _way, emit) {
    removePieces(state, [piece]);
    emit(acted("takeKey", piece.cell));
    if (piecesOf(state, "key").length > 0) return;
    const gates = piecesOf(state, "gate");
    removePieces(state, gates);
    for (const { cell } of gates) emit(acted("unlock", cell));
  },
};
