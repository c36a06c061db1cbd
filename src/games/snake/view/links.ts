import { type Direction, OPPOSITE, VECTORS } from "../../../engine/direction.ts";
import type { Movable } from "../rules/board.ts";
import { type Cell, type Grid, type Point, wayBetween } from "../rules/grid.ts";
import { cellsOf, type Snake, tailOf } from "../rules/snake.ts";
import type { SnakeState } from "../rules/state.ts";

/** A snake's way through one cell. */
export interface Link {
  readonly cell: Cell;
  readonly centre: Point;
  /** The sides by which the body goes on, towards the head and towards the tail. */
  readonly front: Direction;
  readonly back: Direction;
  /** The next link towards the tail is on the far side of a portal. */
  readonly portalBehind: boolean;
  /** A swallowed fruit lies here. */
  readonly bulges: boolean;
}

/** The cells of a snake for a whole step, head first, and then the cell that its tail is leaving. */
export interface Chain {
  readonly tick: number;
  readonly links: readonly Link[];
}

export function centreOf({ width }: Grid, cell: Cell): Point {
  return [(cell % width) + 0.5, Math.floor(cell / width) + 0.5];
}

export function ahead([x, y]: Point, way: Direction, distance: number): Point {
  const [dx, dy] = VECTORS[way];
  return [x + dx * distance, y + dy * distance];
}

/** From a cell's middle to another's, the short way round if the board wraps. */
function offsetBetween(grid: Grid, from: Cell, to: Cell): Point {
  const [[x1, y1], [x2, y2]] = [centreOf(grid, from), centreOf(grid, to)];
  const shortest = (gap: number, side: number): number =>
    grid.wraps ? gap - side * Math.round(gap / side) : gap;
  return [shortest(x2 - x1, grid.width), shortest(y2 - y1, grid.height)];
}

/** Where a fruit or a piece is, part of the way through a step. */
export function placeOf(state: SnakeState, { cell, from }: Movable, glide: number): Point {
  const [x, y] = centreOf(state, cell);
  const [dx, dy] = from?.tick === state.tick ? offsetBetween(state, cell, from.cell) : [0, 0];
  return [x + dx * (1 - glide), y + dy * (1 - glide)];
}

/** The angle of a way, clockwise from the right. */
export function angleOf(way: Direction): number {
  return Math.atan2(VECTORS[way][1], VECTORS[way][0]);
}

/**
 * The state does not say which way the last cell bends, how the body entered a portal, or where fruit was
 * swallowed, so those are carried over from an `earlier` chain. `meals` are the ticks at which the snake has eaten since.
 */
export function chainOf(
  grid: Grid,
  snake: Snake,
  tick: number,
  earlier?: Chain,
  meals: readonly number[] = [],
): Chain {
  const { formerTail, heading } = snake;
  const cells = cellsOf(snake);
  if (formerTail !== null && formerTail !== tailOf(snake)) cells.push(formerTail);
  const moves = formerTail === null ? 0 : tick - (earlier?.tick ?? tick);
  const wayTo = (cell: Cell, other: Cell | undefined): Direction | undefined =>
    other === undefined ? undefined : wayBetween(grid, cell, other);

  const links = cells.map((cell, index): Link => {
    const candidate = earlier?.links[index - moves];
    const known = candidate?.cell === cell ? candidate : undefined;
    const toTail = wayTo(cell, cells[index + 1]);
    const toHead =
      wayTo(cell, cells[index - 1]) ?? (index > moves ? known?.front : index > 0 ? heading : undefined);
    const back = toTail ?? known?.back ?? OPPOSITE[toHead ?? heading];
    return {
      cell,
      centre: centreOf(grid, cell),
      front: toHead && toHead !== back ? toHead : OPPOSITE[back],
      back,
      portalBehind: !toTail && index < cells.length - 1,
      bulges: known?.bulges || (formerTail !== null && meals.includes(tick - index)),
    };
  });
  return { tick, links };
}

/** The place that is `distance` cells behind the middle of the first link, on straight lines between middles. */
export function placeAlong(links: readonly Link[], distance: number): Point {
  const index = Math.min(links.length - 1, Math.round(distance));
  const link = links[index];
  if (!link) return [0, 0];
  return ahead(link.centre, distance < index ? link.front : link.back, Math.abs(distance - index));
}
