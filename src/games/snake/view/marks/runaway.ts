import { strokeOutlined, TURN } from "../../../../render/paint.ts";
import type { Surface } from "../../../../render/surface.ts";
import type { Point } from "../../rules/grid.ts";
import { looseFruit } from "../../rules/items.ts";
import { driftOf } from "../../rules/twists/runaway.ts";
import { ahead } from "../links.ts";
import type { Mark } from "../places.ts";
import { addChevron, SIGN_OUTLINE } from "../signs.ts";

/** They stride as the fruit goes from cell to cell. */
function addLegs({ context }: Surface, [x, y]: Point): void {
  const stride = 0.14 * Math.sin((x + y) * TURN);
  for (const side of [-1, 1]) {
    context.moveTo(x + side * 0.14, y + 0.3);
    context.lineTo(x + side * (0.2 + stride), y + 0.62);
    context.lineTo(x + side * (0.32 + stride), y + 0.62);
  }
}

/** Legs, and an arrow in front of each fruit. */
export const runaway: Mark = {
  under(surface, { state, at }) {
    surface.context.beginPath();
    for (const fruit of looseFruit(state)) {
      const way = driftOf(state, fruit) ?? "right";
      addChevron(surface, ahead(at(fruit), way, 0.84), way, 0.17);
      addLegs(surface, at(fruit));
    }
    strokeOutlined(surface, 0.1, surface.look.theme.field.paper, SIGN_OUTLINE);
  },
};
