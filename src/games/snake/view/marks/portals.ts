import { fillOutlined } from "../../../../render/paint.ts";
import { PORTAL_PINK } from "../../art/pieces.ts";
import { partnerOf } from "../../rules/twists/portals.ts";
import type { Mark } from "../places.ts";
import { addDots } from "../signs.ts";

/** A portal round each fruit of a pair, and a dotted line between the two. */
export const portals: Mark = {
  under(surface, { state, painter, at, sizeOf }) {
    const { world, field } = surface.look.theme;
    const paired = state.fruit.filter((fruit) => partnerOf(state, fruit));
    surface.context.beginPath();
    for (const fruit of paired) {
      const partner = partnerOf(state, fruit);
      if (partner && fruit.id < partner.id) addDots(surface, at(fruit), at(partner));
    }
    fillOutlined(surface, world ? PORTAL_PINK : field.rival, 0.018);
    for (const fruit of paired) painter.drawPiece(surface, "portal", at(fruit), sizeOf(fruit));
  },
};
