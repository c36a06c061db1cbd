import { mix } from "../../../kit/paint.ts";
import { type Cell, type Grid, type Point, pointOf } from "../rules/grid.ts";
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

export function spineOf(grid: Grid, snake: Snake, glide: number): Spine {
  // The head is this far short of the cell where the rules have put it.
  const lag = 1 - glide;
  const cell = (index: number): Cell => (index < snake.length ? segment(snake, index) : snake.formerTail);
  const between = (index: number, share: number): Point => {
    const [[x1, y1], [x2, y2]] = [centreOf(grid, cell(index)), centreOf(grid, cell(index + 1))];
    return [mix(x1, x2, share), mix(y1, y2, share)];
  };
  const stride = (index: number): number => cell(index + 1) - cell(index);
  const growing = snake.formerTail === tailOf(snake);
  return {
    extent: snake.length - 1 - (growing ? lag : 0),
    segments: snake.length,
    at: (distance) => between(Math.floor(distance + lag), (distance + lag) % 1),
    pieces(from, to, visit) {
      const end = to + lag;
      for (let near = from + lag; near < end; ) {
        const first = Math.floor(near);
        let last = first;
        while (last + 1 < end && stride(last + 1) === stride(first)) last += 1;
        const far = Math.min(last + 1, end);
        visit(between(first, near - first), between(last, far - last), near - lag, far - lag);
        near = far;
      }
    },
  };
}
