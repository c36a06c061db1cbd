import { OPPOSITE } from "../../../../engine/direction.ts";
import { walksTo } from "../../rules/pieces/hedgehog.ts";
import { ahead } from "../links.ts";
import { drawChevron } from "../signs.ts";
import type { PiecePicture } from "./picture.ts";

/** It waddles, and an arrow shows where it goes next. */
export const hedgehog: PiecePicture = {
  sprite({ way, from }, { state, glide, time }) {
    const walks = time > 0 && from?.tick === state.tick && glide < 1;
    return ["hedgehog", { way, phase: walks ? (glide < 0.5 ? 1 : -1) : 0 }];
  },

  under(surface, piece, { state, at }) {
    const { way = "right" } = piece;
    const next = [way, OPPOSITE[way]].find((tried) => walksTo(state, piece, tried) !== null);
    if (next) drawChevron(surface, ahead(at(piece), next, 0.95), next);
  },
};
