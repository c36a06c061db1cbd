import { strokeOutlined } from "../../../../render/paint.ts";
import { MAGNET_REACH } from "../../rules/twists/magnet.ts";
import { ahead } from "../links.ts";
import type { Mark } from "../places.ts";

const WAVE_MS = 300;

/** A magnet held out in front of each head, and waves from it to any fruit that it is pulling. */
export const magnet: Mark = {
  under(surface, { state, figures, at, time }) {
    const { context, look } = surface;
    context.beginPath();
    for (const [x, y] of state.fruit.filter(({ from }) => from?.tick === state.tick).map(at)) {
      const gaps = figures.map(({ head }) => [head[0] - x, head[1] - y] as const);
      const [dx, dy] = gaps.sort((one, other) => Math.hypot(...one) - Math.hypot(...other))[0] ?? [0, 0];
      if (Math.hypot(dx, dy) > MAGNET_REACH + 1) continue;
      const angle = Math.atan2(dy, dx);
      for (const wave of [0, 1]) {
        const radius = 0.62 + 0.26 * (wave + ((time / WAVE_MS) % 1));
        context.moveTo(x + radius * Math.cos(angle - 0.5), y + radius * Math.sin(angle - 0.5));
        context.arc(x, y, radius, angle - 0.5, angle + 0.5);
      }
    }
    strokeOutlined(surface, 0.08, look.theme.field.paper, 0.03);
  },

  over(surface, { painter, figures }) {
    for (const { head, facing, snake } of figures) {
      if (!snake.crash) painter.drawPiece(surface, "magnet", ahead(head, facing, 0.8), 0.62, { way: facing });
    }
  },
};
