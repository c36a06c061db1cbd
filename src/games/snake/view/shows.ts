import type { Surface } from "../../../kit/view.ts";
import type { Point } from "../rules/grid.ts";

/** Whether something that lies within `reach` of the line between two points meets the part that is being drawn. */
export function shows({ part }: Surface, reach: number, from: Point, to: Point = from): boolean {
  return (
    !part ||
    (Math.max(from[0], to[0]) + reach > part.left &&
      Math.min(from[0], to[0]) - reach < part.right &&
      Math.max(from[1], to[1]) + reach > part.top &&
      Math.min(from[1], to[1]) - reach < part.bottom)
  );
}
