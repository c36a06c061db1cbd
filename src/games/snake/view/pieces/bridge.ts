import { isHorizontal } from "../../../../engine/direction.ts";
import type { PiecePicture } from "./picture.ts";

/** A snake that goes from side to side is on its deck, and one that goes up or down is under it. */
export const bridge: PiecePicture = {
  isFloor: true,

  over(surface, piece, { state, painter, figures, at }) {
    const { cell } = piece;
    if (state.bodies[cell] === 0 && state.snakes.every(({ formerTail }) => formerTail !== cell)) return;
    const crossings = figures.flatMap((figure) =>
      figure.links.flatMap((link, index) =>
        link.cell === cell ? [{ figure, index, isOnDeck: isHorizontal(link.back) }] : [],
      ),
    );
    if (crossings.every(({ isOnDeck }) => isOnDeck)) return;
    painter.drawPiece(surface, "deck", at(piece), 1);
    for (const { figure, index, isOnDeck } of crossings)
      if (isOnDeck) painter.drawOverpass(surface, state, figure, index);
  },
};
