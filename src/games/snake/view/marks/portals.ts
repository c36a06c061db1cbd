import { fillOutlined } from "../../../../render/paint.ts";
import { PORTAL_COLORS } from "../../art/pieces.ts";
import { isPuzzle } from "../../rules/journey/plan.ts";
import { partnerOf } from "../../rules/twists/portals.ts";
import type { Mark } from "../places.ts";
import { addDots } from "../signs.ts";

/** A portal round each fruit of a pair, and a dotted line between the two. In a puzzle each pair has its own colour. */
export const portals: Mark = {
  under(surface, { state, painter, at, sizeOf }) {
    const { world, field } = surface.look.theme;
    const isColored = state.level && isPuzzle(state.level.number);
    const pairs = state.fruit.flatMap((fruit) => {
      const partner = partnerOf(state, fruit);
      const phase = isColored ? Math.floor(fruit.id / 2) % PORTAL_COLORS.length : 0;
      return partner && fruit.id < partner.id ? [{ fruit, partner, phase }] : [];
    });
    for (const { fruit, partner, phase } of pairs) {
      surface.context.beginPath();
      addDots(surface, at(fruit), at(partner));
      fillOutlined(surface, (world && PORTAL_COLORS[phase]) || field.rival, 0.018);
    }
    for (const { fruit, partner, phase } of pairs)
      for (const end of [fruit, partner])
        painter.drawPiece(surface, "portal", at(end), sizeOf(end), { phase });
  },
};
