import type { Box, Surface } from "../../../kit/view.ts";
import type { Grid, Point } from "../rules/grid.ts";
import { type Snake, segment, tailOf } from "../rules/snake.ts";
import { centreOf } from "./spine.ts";

/** Nothing that moves with a segment, a tongue or a bulge included, goes further than this from its centre. */
const REACH = 0.9;
/** The taper and the cell that it leaves. */
const TAIL_CELLS = 4;

/** The boxes round the first `front` segments and round the tail, or one box round a short snake. */
export function movingEnds(grid: Grid, snake: Snake, front: number): Box[] {
  const { length, formerTail } = snake;
  const boxRound = (from: number, to: number): Box => {
    const points = Array.from({ length: to - from }, (_, index) =>
      centreOf(grid, from + index < length ? segment(snake, from + index) : (formerTail ?? tailOf(snake))),
    );
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    return [
      Math.min(...xs) - REACH,
      Math.min(...ys) - REACH,
      Math.max(...xs) + REACH,
      Math.max(...ys) + REACH,
    ];
  };
  return length <= front + TAIL_CELLS
    ? [boxRound(0, length + 1)]
    : [boxRound(0, front), boxRound(length - TAIL_CELLS, length + 1)];
}

/** Whether something that lies within `reach` of the line between two points meets the part that is being drawn. */
export function shows(
  { part }: Surface,
  reach: number,
  [x1, y1]: Point,
  [x2, y2]: Point = [x1, y1],
): boolean {
  const meets = (a: number, b: number, from: number, to: number): boolean =>
    Math.max(a, b) + reach > from && Math.min(a, b) - reach < to;
  return !part || (meets(x1, x2, part[0], part[2]) && meets(y1, y2, part[1], part[3]));
}
