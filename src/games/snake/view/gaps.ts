import { VECTORS } from "../../../engine/direction.ts";
import { addDisc, fillOutlined } from "../../../render/paint.ts";
import { cachedSprite, drawSprite } from "../../../render/sprite-cache.ts";
import type { Surface } from "../../../render/surface.ts";
import { throughCell } from "../art/rounded-route.ts";
import type { Figure } from "./figure.ts";
import type { Link } from "./links.ts";

/** The dots that show where a body goes through a gap. */
function drawDots(surface: Surface, { front, back, centre }: Link, color: string, size: number): void {
  const dots = cachedSprite(surface, `gap ${color} ${front} ${back}`, () => ({
    reach: { x: 0.6, y: 0.6 },
    paint(sprite) {
      for (const offset of [-0.28, 0, 0.28]) {
        const [x, y] = throughCell(VECTORS[front], VECTORS[back], offset);
        addDisc(sprite, x, y, 0.06);
      }
      fillOutlined(sprite, color, 0.025);
    },
  }));
  drawSprite(surface, dots, ...centre, size);
}

/** A body with gaps is a row of beads that stay where they were laid. The last dwindles as the tail leaves it. */
export function drawBeads(
  surface: Surface,
  { links, lag, snake, isGap }: Figure,
  color: string,
  drawBead: (link: Link, size: number) => void,
): void {
  const sizeOf = (index: number): number => (index < snake.length ? 1 : lag);
  for (const [index, link] of links.entries())
    if (isGap?.(index)) drawDots(surface, link, color, sizeOf(index));
  for (const [index, link] of links.entries())
    if (index > 0 && !isGap?.(index)) drawBead(link, sizeOf(index));
}
