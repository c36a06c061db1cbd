import { addDisc, fillOutlined } from "../../../../render/paint.ts";
import type { Surface } from "../../../../render/surface.ts";
import { isEmpty } from "../../rules/board.ts";
import { levelOf } from "../../rules/journey/layout.ts";
import { type Leg, lessonOf } from "../../rules/journey/lesson.ts";
import { ahead, centreOf } from "../links.ts";
import type { Mark, Places } from "../places.ts";
import { drawChevron, SIGN_OUTLINE } from "../signs.ts";

const UNRIPE = { size: 0.5, opacity: 0.5 } as const;

/** Dots, with an arrow in each cell where the way turns. */
function drawRoute(surface: Surface, { state }: Places, route: readonly Leg[]): void {
  const turnAt = (index: number): Leg["way"] | undefined => {
    const onwards = route[index + 1]?.way;
    return onwards === route[index]?.way ? undefined : onwards;
  };
  surface.context.beginPath();
  for (const [index, { cell }] of route.slice(0, -1).entries())
    if (!turnAt(index)) addDisc(surface, ...centreOf(state, cell), 0.11);
  fillOutlined(surface, surface.look.theme.field.paper, SIGN_OUTLINE);
  for (const [index, { cell }] of route.entries()) {
    const way = turnAt(index);
    if (way) drawChevron(surface, ahead(centreOf(state, cell), way, 0.1), way);
  }
}

/** In a level: the way to the fruit while that is being taught, and after that where the next one will ripen. */
export const hints: Mark = {
  under(surface, places) {
    const { state, painter } = places;
    const route = lessonOf(state);
    const next = state.level && levelOf(state.level.number).fruit[state.level.served];
    if (route.length > 0) drawRoute(surface, places, route);
    else if (next && isEmpty(state, next.cell) && state.fruit.length === 1) {
      surface.context.globalAlpha = UNRIPE.opacity;
      painter.drawPiece(surface, "fruit", centreOf(state, next.cell), UNRIPE.size);
      surface.context.globalAlpha = 1;
    }
  },
};
