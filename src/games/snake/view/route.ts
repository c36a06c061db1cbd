import { stroke } from "../../../kit/paint.ts";
import type { View } from "../../../kit/view.ts";
import type { Cell } from "../rules/grid.ts";
import type { SnakeEvent, SnakeState } from "../rules/state.ts";
import { createView } from "./index.ts";
import { centreOf } from "./spine.ts";

/** Snake's view, with a line from the head to the next fruit. `path` has the head's cell at each tick. */
export function withRoute(path: readonly Cell[], shown: () => boolean): View<SnakeState, SnakeEvent> {
  const view = createView();
  return {
    ...view,
    draw(surface, state, frame) {
      view.draw(surface, state, frame);
      const [fruit] = state.fruit;
      if (!fruit || !shown()) return;
      surface.context.beginPath();
      for (const cell of path.slice(state.tick + 1, path.indexOf(fruit.cell, state.tick) + 1)) {
        surface.context.lineTo(...centreOf(state, cell));
      }
      stroke(surface, 0.12, surface.look.theme.field.rival);
    },
  };
}
