import { VECTORS } from "../../../../engine/direction.ts";
import { mix } from "../../../../render/paint.ts";
import { type Cell, type Grid, type Point, wayBetween } from "../../rules/grid.ts";
import { cellsOf, type Snake, tailOf } from "../../rules/snake.ts";
import type { Figure } from "../figure.ts";
import { centreOf } from "../links.ts";

/** A straight piece of a snake, from one distance along it to another. */
export interface Piece {
  readonly start: Point;
  readonly end: Point;
  readonly near: number;
  readonly far: number;
}

/**
 * The line through the cells of a snake and the cell that its tail has left, which holds for a whole
 * step. A distance along it is in cells, from the cell where the rules have put the head.
 */
export interface Track {
  at(distance: number): Point;
  readonly pieces: readonly Piece[];
}

/** The stretch of a track on which a gliding snake lies. A distance along it is from the head. */
export interface Spine {
  /** The distance of the tail's tip. */
  readonly extent: number;
  readonly segments: number;
  at(distance: number): Point;
  pieces(from: number, to: number): Piece[];
}

export function trackOf(grid: Grid, snake: Snake): Track {
  const { length } = snake;
  const [cells, left] = [cellsOf(snake), snake.formerTail ?? tailOf(snake)];
  const cell = (index: number): Cell => cells[index] ?? left;
  const stride = (link: number): number => cell(link + 1) - cell(link);

  /** Whether a link jumps over an edge or through a portal. */
  function jumps(link: number): boolean {
    const across = (cell(link + 1) % grid.width) - (cell(link) % grid.width);
    return across === 0
      ? Math.abs(stride(link)) !== grid.width
      : Math.abs(across) > 1 || stride(link) !== across;
  }

  /** A point on a link that jumps, measured from its front cell or its back cell. A portal's has no length. */
  function besideJump(link: number, share: number, fromBack: boolean): Point {
    const way = wayBetween(grid, cell(link), cell(link + 1));
    const [dx, dy] = way ? VECTORS[way] : [0, 0];
    const [x, y] = centreOf(grid, cell(fromBack ? link + 1 : link));
    const offset = fromBack ? share - 1 : share;
    return [x + dx * offset, y + dy * offset];
  }

  function at(distance: number): Point {
    const link = Math.floor(distance);
    const share = distance - link;
    if (jumps(link)) return besideJump(link, share, share > 0.5);
    const front = centreOf(grid, cell(link));
    const back = centreOf(grid, cell(link + 1));
    return [mix(front[0], back[0], share), mix(front[1], back[1], share)];
  }

  const pieces: Piece[] = [];
  for (let near = 0, far = 1; near < length; near = far++) {
    const start = pieces.at(-1)?.end ?? centreOf(grid, cell(0));
    if (jumps(near)) {
      // In two halves, one at each end.
      pieces.push({ start, end: besideJump(near, 0.5, false), near, far: near + 0.5 });
      pieces.push({
        start: besideJump(near, 0.5, true),
        end: centreOf(grid, cell(far)),
        near: near + 0.5,
        far,
      });
    } else {
      while (far < length && stride(far) === stride(near) && !jumps(far)) far += 1;
      pieces.push({ start, end: centreOf(grid, cell(far)), near, far });
    }
  }
  return { pieces, at };
}

export function spineOf({ snake, lag, extent }: Figure, track: Track): Spine {
  return {
    extent,
    segments: snake.length,
    at: (distance) => track.at(distance + lag),
    pieces(from, to) {
      const [first, last] = [from + lag, to + lag];
      return track.pieces
        .filter(({ near, far }) => far > first && near < last)
        .map(({ start, end, near, far }) => ({
          start: near < first ? track.at(first) : start,
          end: far > last ? track.at(last) : end,
          near: Math.max(near, first) - lag,
          far: Math.min(far, last) - lag,
        }));
    },
  };
}
