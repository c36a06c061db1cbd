import { type Direction, VECTORS } from "../../../engine/direction.ts";
import { addDisc, strokeOutlined } from "../../../render/paint.ts";
import { cachedSprite, drawSprite } from "../../../render/sprite-cache.ts";
import type { Surface } from "../../../render/surface.ts";
import type { Point } from "../rules/grid.ts";

// Small signs on the ground, which several twists and pieces use.

export const SIGN_OUTLINE = 0.045;

/** Adds an arrowhead to the current path, with its tip at a place. */
export function addChevron({ context }: Surface, [x, y]: Point, way: Direction, size: number): void {
  const [dx, dy] = VECTORS[way];
  context.moveTo(x + (dy - dx) * size, y + (dx - dy) * size);
  context.lineTo(x, y);
  context.lineTo(x - (dy + dx) * size, y - (dx + dy) * size);
}

export function drawChevron(surface: Surface, at: Point, way: Direction): void {
  const chevron = cachedSprite(surface, `chevron ${way}`, () => ({
    reach: { x: 0.3, y: 0.3 },
    paint(sprite) {
      addChevron(sprite, [0, 0], way, 0.17);
      strokeOutlined(sprite, 0.1, sprite.look.theme.field.paper, SIGN_OUTLINE);
    },
  }));
  drawSprite(surface, chevron, ...at);
}

/** Adds dots to the current path, on the line between two places. */
export function addDots(surface: Surface, [x1, y1]: Point, [x2, y2]: Point): void {
  const count = Math.ceil(Math.hypot(x2 - x1, y2 - y1) * 1.5);
  for (let dot = 1; dot <= count; dot++) {
    addDisc(surface, x1 + ((x2 - x1) * dot) / count, y1 + ((y2 - y1) * dot) / count, 0.065);
  }
}
