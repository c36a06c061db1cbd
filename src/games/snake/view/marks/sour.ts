import { extrasOf } from "../../rules/items.ts";
import { centreOf } from "../links.ts";
import type { Mark } from "../places.ts";

export const sour: Mark = {
  under(surface, { state, painter, sizeOf }) {
    for (const lemon of extrasOf(state, "sour"))
      painter.drawPiece(surface, "lemon", centreOf(state, lemon.cell), sizeOf(lemon));
  },
};
