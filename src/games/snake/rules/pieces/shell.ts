import { OPPOSITE } from "../../../../engine/direction.ts";
import { acted } from "../state.ts";
import type { PieceRules } from "./piece.ts";

/** It lies round a fruit, and is open on one side. It goes when the fruit does. */
export const shell: PieceRules = {
  blocks: (_board, piece, way) => (piece.way === OPPOSITE[way] ? null : "shell"),
  entered: (_state, { cell }, _way, emit) => emit(acted("crack", cell)),
};
