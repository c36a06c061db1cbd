import { strokeOutlined, TURN } from "../../../../render/paint.ts";
import type { Mark } from "../places.ts";
import { addChevron } from "../signs.ts";

/** Two arrows round the middle of the board, about which the second snake is turned. */
export const mirror: Mark = {
  ground(surface, { width, height }) {
    const { context, look } = surface;
    const [x, y, radius] = [width / 2, height / 2, 0.6];
    context.beginPath();
    for (const side of [-1, 1]) {
      const start = side < 0 ? TURN / 2 : 0;
      context.moveTo(x + radius * Math.cos(start - 1), y + radius * Math.sin(start - 1));
      context.arc(x, y, radius, start - 1, start + TURN / 4);
      addChevron(surface, [x - side * 0.1, y + side * radius], side < 0 ? "right" : "left", 0.2);
    }
    context.globalAlpha = 0.3;
    strokeOutlined(surface, 0.1, look.theme.field.paper, 0.03);
    context.globalAlpha = 1;
  },
};
