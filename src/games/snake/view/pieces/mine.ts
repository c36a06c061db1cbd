import { DIRECTIONS } from "../../../../engine/direction.ts";
import { line } from "../../../../render/brush.ts";
import { addStar, fillOutlined, strokeOutlined, TURN } from "../../../../render/paint.ts";
import { angles, moved, union } from "../../../../render/shapes.ts";
import { cachedSprite, drawSprite } from "../../../../render/sprite-cache.ts";
import type { Look, Surface } from "../../../../render/surface.ts";
import { WALL } from "../../rules/board.ts";
import type { Cell, Grid, Point } from "../../rules/grid.ts";
import { neighbour } from "../../rules/grid.ts";
import { FUSE_STEPS } from "../../rules/pieces/mine.ts";
import type { SnakeState } from "../../rules/state.ts";
import { ahead, centreOf } from "../links.ts";
import type { PiecePicture } from "./picture.ts";

const PULSE_MS = 500;

/** Red in a world. In a flat theme the fruit has that role's colour, which may be any. */
function warningOf({ theme }: Look): string {
  return theme.world ? theme.field.prize : theme.field.danger;
}

/** The middles of a blast's square: one, and one more beyond each edge that it wraps round. */
function blastCentres(grid: Grid, cell: Cell): Point[] {
  const [x, y] = centreOf(grid, cell);
  const images = (place: number, side: number): number[] =>
    [place, place + side, place - side].filter(
      (image) => image === place || (grid.wraps && image > -1 && image < side + 1),
    );
  return images(x, grid.width).flatMap((across) =>
    images(y, grid.height).map((down): Point => [across, down]),
  );
}

/** Fills as much of a blast's square as is on the board. */
export function fillBlast({ context }: Surface, grid: Grid, cell: Cell, color: string): void {
  context.beginPath();
  for (const [x, y] of blastCentres(grid, cell)) {
    const [left, top] = [Math.max(0, x - 1.5), Math.max(0, y - 1.5)];
    context.roundRect(
      left,
      top,
      Math.min(grid.width, x + 1.5) - left,
      Math.min(grid.height, y + 1.5) - top,
      0.22,
    );
  }
  context.fillStyle = color;
  context.fill();
}

function triggers(surface: Surface, state: SnakeState, cell: Cell): ImageBitmap {
  const ways = DIRECTIONS.filter((way) => {
    const side = neighbour(state, cell, way);
    return side !== null && state.holds[side] !== WALL;
  });
  return cachedSprite(surface, `triggers ${ways}`, () => ({
    reach: { x: 1.3, y: 1.3 },
    paint(sprite) {
      for (const way of ways) addStar(sprite, ...ahead([0, 0], way, 0.95), 4, 0.17, 0.06, TURN / 8);
      const { world, field } = sprite.look.theme;
      // Red is lost on dark ground.
      fillOutlined(sprite, world?.pieceRim ? field.treat : warningOf(sprite.look), 0.02);
    },
  }));
}

function corners(surface: Surface): ImageBitmap {
  return cachedSprite(surface, "blast corners", () => ({
    reach: { x: 1.6, y: 1.6 },
    paint({ context, look }) {
      const shape = union(
        ...angles(4).map((angle) => moved("M-1.42-.8V-1.2Q-1.42-1.42-1.2-1.42H-.8", 0, 0, angle)),
      );
      line(context, shape, look.theme.field.paper, 0.24);
      line(context, shape, warningOf(look), 0.14);
    },
  }));
}

/** Crosses mark the cells that light it. Once it is lit, its square pulses and a ring burns down. */
export const mine: PiecePicture = {
  sprite: ({ due }) => [due === undefined ? "mine" : "litMine", {}],

  under(surface, piece, { state, at, time, sizeOf }) {
    if (piece.due === undefined)
      return drawSprite(surface, triggers(surface, state, piece.cell), ...at(piece), sizeOf(piece));
    surface.context.globalAlpha = 0.36 + 0.1 * Math.sin((time * TURN) / PULSE_MS);
    fillBlast(surface, state, piece.cell, warningOf(surface.look));
    surface.context.globalAlpha = 1;
  },

  over(surface, piece, { state, at, glide }) {
    if (piece.due === undefined) return;
    for (const centre of blastCentres(state, piece.cell)) drawSprite(surface, corners(surface), ...centre);
    const left = (piece.due - state.tick - glide + 1) / (FUSE_STEPS + 1);
    surface.context.beginPath();
    surface.context.arc(...at(piece), 0.58, -TURN / 4, TURN * (left - 0.25));
    strokeOutlined(surface, 0.11, surface.look.theme.field.treat, 0.035);
  },
};
