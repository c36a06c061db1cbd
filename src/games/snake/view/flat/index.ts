import { within } from "../../../../render/paint.ts";
import type { Surface } from "../../../../render/surface.ts";
import type { Grid } from "../../rules/grid.ts";
import type { Figure } from "../figure.ts";
import type { Link } from "../links.ts";
import type { Painter } from "../painter.ts";
import { DIGESTION, drawBody, drawSilhouette } from "./body.ts";
import { drawFace, drawSleepingTwin } from "./face.ts";
import { drawChequers, drawWalls } from "./ground.ts";
import { FLAT_PIECES } from "./items.ts";
import { type Spine, spineOf, type Track, trackOf } from "./spine.ts";

/** A track holds for a whole step, as the links do. */
const tracks = new WeakMap<readonly Link[], Track>();

function spineFor(grid: Grid, figure: Figure): Spine {
  const track = tracks.get(figure.links) ?? trackOf(grid, figure.snake);
  tracks.set(figure.links, track);
  return spineOf(figure, track);
}

/** Cuts off what is leaving over an edge. */
function withinBoard(surface: Surface, { width, height, wraps }: Grid, draw: () => void): void {
  if (wraps) within(surface, { left: 0, top: 0, right: width, bottom: height }, draw);
  else draw();
}

/** Draws in a theme's own colours and cut, with no light or shade. */
export const FLAT_PAINTER: Painter = {
  drawGround(surface, grid, walls) {
    drawChequers(surface, grid);
    drawWalls(surface, grid, walls);
  },

  drawPiece(surface, name, at, size) {
    surface.context.beginPath();
    FLAT_PIECES[name](surface, at, size);
  },

  drawBody(surface, grid, figure) {
    const { links, lag, seat, snake, isTwin } = figure;
    const spine = spineFor(grid, figure);
    const bulges = links
      .slice(0, DIGESTION)
      .flatMap((link, index) => (link.bulges && index > lag ? [index - lag] : []));
    withinBoard(surface, grid, () => {
      drawBody(surface, { spine, bulges, isRival: seat > 0, isPale: snake.crashed });
      if (isTwin) drawSleepingTwin(surface, spine.at(spine.extent));
    });
  },

  drawHead(surface, grid, figure) {
    withinBoard(surface, grid, () =>
      drawFace(surface, spineFor(grid, figure).at(0), figure.facing, figure.mood),
    );
  },

  drawGhost(surface, grid, figure) {
    withinBoard(surface, grid, () => drawSilhouette(surface, spineFor(grid, figure)));
  },
};
