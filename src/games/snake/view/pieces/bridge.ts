import { isHorizontal } from "../../../../engine/direction.ts";
import type { PiecePicture } from "./picture.ts";

/** A head that is nearer than this to a bridge overlaps it. */
const HEAD_REACH = 1.3;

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
    if (crossings.some(({ isOnDeck }) => !isOnDeck)) {
      painter.drawPiece(surface, "deck", at(piece), 1);
      for (const { figure, index, isOnDeck } of crossings)
        if (isOnDeck) painter.drawOverpass(surface, figure, index);
    }
    painter.drawPiece(surface, "rails", at(piece), 1);
    const [x, y] = at(piece);
    for (const figure of figures) {
      if (Math.hypot(figure.head[0] - x, figure.head[1] - y) < HEAD_REACH)
        painter.drawFace(surface, state, figure);
    }
  },
};
