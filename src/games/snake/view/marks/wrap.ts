import { stroke, strokeOutlined } from "../../../../render/paint.ts";
import { WALL } from "../../rules/board.ts";
import { cellAt, type Point } from "../../rules/grid.ts";
import type { Mark } from "../places.ts";
import { addChevron, SIGN_OUTLINE } from "../signs.ts";

/** The middles of up to three of the rows or columns that are open, spread along an edge. */
function lanesOf(count: number, isOpen: (lane: number) => boolean): Set<number> {
  const open = Array.from({ length: count }, (_, lane) => lane).filter(isOpen);
  const lanes = [0.25, 0.5, 0.75].flatMap((share) => open[Math.floor(share * open.length)] ?? []);
  return new Set(lanes.map((lane) => lane + 0.5));
}

/** Arrows that point out through each edge, where no wall is in the way. */
export const wrap: Mark = {
  ground(surface, state) {
    const { width, height } = state;
    const { world, field } = surface.look.theme;
    const isOpen = (...ends: Point[]): boolean =>
      ends.every((end) => state.holds[cellAt(state, end)] !== WALL);
    surface.context.beginPath();
    for (const y of lanesOf(height, (row) => isOpen([0, row], [width - 1, row]))) {
      addChevron(surface, [0.2, y], "left", 0.24);
      addChevron(surface, [width - 0.2, y], "right", 0.24);
    }
    for (const x of lanesOf(width, (column) => isOpen([column, 0], [column, height - 1]))) {
      addChevron(surface, [x, 0.2], "up", 0.24);
      addChevron(surface, [x, height - 0.2], "down", 0.24);
    }
    // On a lawn they are painted on the grass, since only pieces have a dark outline.
    if (world) stroke(surface, 0.24, world.wall);
    if (world) stroke(surface, 0.13, field.paper);
    else strokeOutlined(surface, 0.08, field.paper, SIGN_OUTLINE);
  },
};
