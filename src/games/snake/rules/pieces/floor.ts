import { OPPOSITE } from "../../../../engine/direction.ts";
import { type Action, acted } from "../state.ts";
import type { PieceRules } from "./piece.ts";

/** Floor on which a head goes straight on. */
function floor(action: Action): PieceRules {
  return {
    forces: (_piece, way) => way,
    entered: (_state, { cell }, _way, emit) => emit(acted(action, cell)),
  };
}

export const ice: PieceRules = floor("slide");

/** entry.ts lets a head cross a body here. */
export const bridge: PieceRules = floor("bridge");

/** A head leaves it the way that it points, and cannot enter it against that. */
export const current: PieceRules = {
  ...floor("flow"),
  blocks: (_board, piece, way) => (piece.way === OPPOSITE[way] ? "current" : null),
  forces: (piece, way) => piece.way ?? way,
};
