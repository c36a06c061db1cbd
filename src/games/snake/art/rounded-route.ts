import { TURN } from "../../../render/paint.ts";
import type { Point } from "../rules/grid.ts";
import { type Station, TIP } from "./ribbon.ts";

/**
 * A place on the way through one cell, from the cell's middle. `front` and `back` are unit vectors to the sides
 * where the body leaves it. `offset` is -0.5 at the front and 0.5 at the back, and beyond those the way goes straight on.
 */
export function throughCell([frontX, frontY]: Point, [backX, backY]: Point, offset: number): Station {
  if (offset <= -0.5 || frontX * backX + frontY * backY !== 0)
    return [-frontX * offset, -frontY * offset, Math.atan2(frontY, frontX)];
  if (offset >= 0.5) return [backX * offset, backY * offset, Math.atan2(-backY, -backX)];
  const angle = ((offset + 0.5) * TURN) / 4;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [
    (frontX * (1 - sin) + backX * (1 - cos)) / 2,
    (frontY * (1 - sin) + backY * (1 - cos)) / 2,
    Math.atan2(frontY * cos - backY * sin, frontX * cos - backX * sin),
  ];
}

function towards([x1, y1]: Point, [x2, y2]: Point): Point {
  return [Math.sign(x2 - x1), Math.sign(y2 - y1)];
}

/** Corner cells, head first, become a line through the cells' middles with quarter-circle bends. */
export function roundedRoute(corners: readonly Point[]): Point[] {
  return corners.flatMap((corner, index): Point[] => {
    const [x, y] = [corner[0] + 0.5, corner[1] + 0.5];
    const [before, after] = [corners[index - 1], corners[index + 1]];
    if (!before) return [[x, y]];
    const front = towards(corner, before);
    if (!after) return [[x - front[0] * TIP, y - front[1] * TIP]];
    return Array.from({ length: 10 }, (_, stop) => {
      const [dx, dy] = throughCell(front, towards(corner, after), stop / 10 - 0.5);
      return [x + dx, y + dy];
    });
  });
}
