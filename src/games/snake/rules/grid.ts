import { type Direction, VECTORS } from "../../../engine/direction.ts";

/** A cell as one number: y × width + x. */
export type Cell = number;

export type Point = readonly [x: number, y: number];

export interface Grid {
  readonly width: number;
  readonly height: number;
}

export function cellAt({ width }: Grid, [x, y]: Point): Cell {
  return y * width + x;
}

export function pointOf({ width }: Grid, cell: Cell): Point {
  return [cell % width, Math.floor(cell / width)];
}

/** The cell next to this one, or `null` past the edge. */
export function neighbour(grid: Grid, cell: Cell, direction: Direction): Cell | null {
  const [dx, dy] = VECTORS[direction];
  const x = (cell % grid.width) + dx;
  const y = Math.floor(cell / grid.width) + dy;
  return x >= 0 && y >= 0 && x < grid.width && y < grid.height ? y * grid.width + x : null;
}

/** How many cells lie between this one and the nearest edge. */
export function edgeGap(grid: Grid, cell: Cell): number {
  const [x, y] = pointOf(grid, cell);
  return Math.min(x, y, grid.width - 1 - x, grid.height - 1 - y);
}

export function stepsBetween(grid: Grid, from: Cell, to: Cell): number {
  const [[x1, y1], [x2, y2]] = [pointOf(grid, from), pointOf(grid, to)];
  return Math.abs(x1 - x2) + Math.abs(y1 - y2);
}
