import { type Direction, VECTORS } from "../../../engine/direction.ts";
import type { Frame } from "../../../game/view.ts";
import { fontOf } from "../../../render/lettering.ts";
import { cachedSprite, drawSprite } from "../../../render/sprite-cache.ts";
import type { Surface } from "../../../render/surface.ts";
import type { Grid, Point } from "../rules/grid.ts";

const POINTS_MS = 600;
/** In hundredths of a cell. */
const FONT = fontOf(76);
const LOSS = "#ff7a6b";
/** In cells. */
const RISE = 0.7;

export interface FloatingPoints {
  readonly points: number;
  readonly at: Point;
  readonly time: number;
  readonly delayMs: number;
}

function lettering(surface: Surface, points: number): ImageBitmap {
  const text = points < 0 ? `−${-points}` : `+${points}`;
  surface.context.font = FONT;
  // The width is in the key, so that the sprite is painted again when the typeface arrives.
  const { width } = surface.context.measureText(text);
  return cachedSprite(surface, `${text} ${width}`, () => ({
    reach: { x: width / 200 + 0.2, y: 0.6 },
    paint({ context, look: { theme } }) {
      const { ink, paper, treat } = theme.field;
      context.scale(0.01, 0.01);
      context.rotate(theme.world ? -0.12 : 0);
      context.font = FONT;
      context.textAlign = "center";
      context.lineJoin = "round";
      context.lineWidth = 20;
      context.strokeStyle = ink;
      for (const y of [26, 30]) context.strokeText(text, 0, y);
      context.fillStyle = points >= 0 ? paper : theme.world ? LOSS : treat;
      context.fillText(text, 0, 26);
    },
  }));
}

/** Where points that were won at a place start from: beside the snake's lane, and within the board. */
export function clearOfHead({ width }: Grid, [x, y]: Point, heading: Direction): Point {
  if (VECTORS[heading][0] === 0) return [x + (x < width / 2 ? 1.5 : -1.5), Math.max(RISE + 0.3, y)];
  return [Math.min(width - 1, Math.max(1, x)), y < 1 + RISE ? y + 1 + RISE : y - 1];
}

export function drawFloatingPoints(surface: Surface, floating: FloatingPoints, frame: Frame): void {
  const { context, look } = surface;
  const share = (frame.time - floating.time - (frame.animated ? floating.delayMs : 0)) / POINTS_MS;
  if (share < 0 || share >= 1) return;
  const [x, y] = floating.at;
  const risen = frame.animated && !look.reducedMotion ? RISE * (1 - (1 - share) ** 2) : 0;
  context.globalAlpha = frame.animated ? Math.min(1, 3 * (1 - share)) : 1;
  drawSprite(surface, lettering(surface, floating.points), x, y - risen);
  context.globalAlpha = 1;
}
