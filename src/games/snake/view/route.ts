import type { View } from "../../../game/view.ts";
import { strokeOutlined } from "../../../render/paint.ts";
import type { Surface } from "../../../render/surface.ts";
import type { Cell, Point } from "../rules/grid.ts";
import type { SnakeEvent, SnakeState } from "../rules/state.ts";
import { createView } from "./index.ts";
import { centreOf } from "./links.ts";

/** It stops half a cell short at each end, so that it covers neither the face nor the fruit. It bends as the snake will. */
function addRoute({ context }: Surface, points: readonly Point[]): void {
  context.beginPath();
  for (const [index, [x, y]] of points.entries()) {
    const next = points[index + 1];
    if (!next) return;
    const edge: Point = [(x + next[0]) / 2, (y + next[1]) / 2];
    if (index === 0) context.moveTo(...edge);
    else context.quadraticCurveTo(x, y, ...edge);
  }
}

/** Snake's view, with a line from the head to the next fruit. `path` has the head's cell at each tick. */
export function withRoute(path: readonly Cell[], shown: () => boolean): View<SnakeState, SnakeEvent> {
  const view = createView();
  return {
    ...view,
    draw(surface, state, frame) {
      view.draw(surface, state, frame);
      const [fruit] = state.fruit;
      if (!fruit || !shown()) return;
      const route = path.slice(state.tick, path.indexOf(fruit.cell, state.tick) + 1);
      addRoute(
        surface,
        route.map((cell) => centreOf(state, cell)),
      );
      // The casing keeps it clear on the ground and on the body, in every theme.
      const { world, field } = surface.look.theme;
      strokeOutlined(surface, 0.1, world ? field.paper : field.rival, world ? 0.03 : 0.05);
    },
  };
}
