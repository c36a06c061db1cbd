import { VECTORS } from "../../../engine/direction.ts";
import type { Surface } from "../../../kit/view.ts";
import { type Cell, type Grid, type Point, pointOf, wayBetween } from "../rules/grid.ts";
import { type Snake, segment, tailOf } from "../rules/snake.ts";

/** The line through a gliding snake. A distance along it is in cells from the head. */
export interface Spine {
  /** The distance of the tail's tip. */
  readonly extent: number;
  readonly segments: number;
  at(distance: number): Point;
  /** Calls back with each straight piece between two distances. */
  pieces(
    from: number,
    to: number,
    visit: (start: Point, end: Point, near: number, far: number) => void,
  ): void;
}

export function centreOf(grid: Grid, cell: Cell): Point {
  const [x, y] = pointOf(grid, cell);
  return [x + 0.5, y + 0.5];
}

/** Whether something that lies within `reach` of the line between two points meets a part that is being drawn. */
export function shows(
  { parts }: Surface,
  reach: number,
  [x1, y1]: Point,
  [x2, y2]: Point = [x1, y1],
): boolean {
  const meets = (a: number, b: number, from: number, to: number): boolean =>
    Math.max(a, b) + reach > from && Math.min(a, b) - reach < to;
  return parts?.some((box) => meets(x1, x2, box[0], box[2]) && meets(y1, y2, box[1], box[3])) ?? true;
}

export function spineOf(grid: Grid, snake: Snake, glide: number): Spine {
  const { formerTail, length } = snake;
  // The head is this far short of the cell where the rules have put it.
  const lag = formerTail === null ? 0 : 1 - glide;
  const cell = (index: number): Cell =>
    index < length ? segment(snake, index) : (formerTail ?? tailOf(snake));
  const stride = (index: number): number => cell(index + 1) - cell(index);

  /** Whether a link jumps over an edge or through a portal. */
  function jumps(index: number): boolean {
    const sameRow = Math.floor(cell(index) / grid.width) === Math.floor(cell(index + 1) / grid.width);
    return Math.abs(stride(index)) !== (sameRow ? 1 : grid.width);
  }

  /** The last link before `end` that goes the same way as this one. */
  function endOfStraight(first: number, end: number): number {
    const step = stride(first);
    let last = first;
    while (last + 1 < end && stride(last + 1) === step && !jumps(last + 1)) last += 1;
    return last;
  }

  /** A point on a link, measured from its front cell or from its back cell. A portal's has no length. */
  function along(index: number, share: number, fromBack: boolean): Point {
    const way = wayBetween(grid, cell(index), cell(index + 1));
    const [dx, dy] = way ? VECTORS[way] : [0, 0];
    const [x, y] = centreOf(grid, cell(fromBack ? index + 1 : index));
    const offset = fromBack ? share - 1 : share;
    return [x + dx * offset, y + dy * offset];
  }

  return {
    extent: length - 1 - (formerTail === tailOf(snake) ? lag : 0),
    segments: length,
    at(distance) {
      const share = (distance + lag) % 1;
      return along(Math.floor(distance + lag), share, share > 0.5);
    },
    pieces(from, to, visit) {
      const end = to + lag;
      for (let near = from + lag; near < end; ) {
        const first = Math.floor(near);
        const jump = jumps(first);
        const last = jump ? first : endOfStraight(first, end);
        // A jump is drawn in two halves, one at each end.
        const fromBack = jump && near - first >= 0.5;
        const far = Math.min(jump && !fromBack ? first + 0.5 : last + 1, end);
        visit(along(first, near - first, fromBack), along(last, far - last, fromBack), near - lag, far - lag);
        near = far;
      }
    },
  };
}
