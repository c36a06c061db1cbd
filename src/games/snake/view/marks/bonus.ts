import { strokeOutlined, TURN } from "../../../../render/paint.ts";
import { extrasOf } from "../../rules/items.ts";
import { BEETLE_STEPS, stepsLeft } from "../../rules/twists/bonus.ts";
import { centreOf } from "../links.ts";
import type { Mark } from "../places.ts";

/** A beetle, inside a ring that shrinks as its worth does. */
export const bonus: Mark = {
  under(surface, { state, painter, sizeOf }) {
    const { context, look } = surface;
    for (const beetle of extrasOf(state, "bonus")) {
      const at = centreOf(state, beetle.cell);
      context.beginPath();
      context.arc(...at, 0.7, -TURN / 4, TURN * (stepsLeft(state, beetle) / BEETLE_STEPS - 0.25));
      strokeOutlined(surface, 0.09, look.theme.field.treat, 0.035);
      painter.drawPiece(surface, "beetle", at, sizeOf(beetle));
    }
  },
};
