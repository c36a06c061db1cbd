import { DIRECTIONS, type Direction, VECTORS } from "../../../engine/direction.ts";

/** A cell as one number: y × width + x. */
export type Cell = number;

export type Point = readonly [x: number, y: number];

export interface Grid {
  readonly width: number;
  readonly height: number;
  /** Whether leaving one edge enters at the opposite one. */
  readonly wraps?: boolean;
}

export function cellAt({ width }: Grid, [x, y]: Point): Cell {
  return y * width + x;
}

export function pointOf({ width }: Grid, cell: Cell): Point {
  return [cell % width, Math.floor(cell / width)];
}

/** The cell next to this one, or `null` past the edge. */
export function neighbour({ width, height, wraps }: Grid, cell: Cell, direction: Direction): Cell | null {
  const [dx, dy] = VECTORS[direction];
  const x = (cell % width) + dx;
  const y = Math.floor(cell / width) + dy;
  if (x >= 0 && y >= 0 && x < width && y < height) return y * width + x;
  return wraps ? ((y + height) % height) * width + ((x + width) % width) : null;
}

export function neighbours(grid: Grid, cell: Cell): Cell[] {
  return DIRECTIONS.map((direction) => neighbour(grid, cell, direction)).filter((next) => next !== null);
}

/** So many cells in a line from this one, nearest first, or fewer if the edge comes. */
export function cellsAhead(grid: Grid, from: Cell, way: Direction, count: number): Cell[] {
  const cells: Cell[] = [];
  let cell = neighbour(grid, from, way);
  for (; cell !== null && cells.length < count; cell = neighbour(grid, cell, way)) cells.push(cell);
  return cells;
}

/** The way from a cell to one next to it, or `undefined` if they are apart. */
export function wayBetween(grid: Grid, from: Cell, to: Cell): Direction | undefined {
  return DIRECTIONS.find((direction) => neighbour(grid, from, direction) === to);
}

/** The cell at so many columns and rows from this one, or `null` past the edge, whether or not the board wraps. */
export function shifted(grid: Grid, cell: Cell, [dx, dy]: Point): Cell | null {
  const [x, y] = [(cell % grid.width) + dx, Math.floor(cell / grid.width) + dy];
  return x >= 0 && y >= 0 && x < grid.width && y < grid.height ? y * grid.width + x : null;
}

/** The cell that this one lands on when the board is turned half round. */
export function halfTurn({ width, height }: Grid, cell: Cell): Cell {
  return width * height - 1 - cell;
}

/** How many cells lie between this one and the nearest edge. */
export function edgeGap(grid: Grid, cell: Cell): number {
  const [x, y] = pointOf(grid, cell);
  return Math.min(x, y, grid.width - 1 - x, grid.height - 1 - y);
}

/** How many columns and rows two cells are apart, the short way round if the board wraps. */
export function apart(grid: Grid, from: Cell, to: Cell): Point {
  const [[x1, y1], [x2, y2]] = [pointOf(grid, from), pointOf(grid, to)];
  const shortest = (gap: number, side: number): number => (grid.wraps ? Math.min(gap, side - gap) : gap);
  return [shortest(Math.abs(x1 - x2), grid.width), shortest(Math.abs(y1 - y2), grid.height)];
}

export function stepsBetween(grid: Grid, from: Cell, to: Cell): number {
  const [columns, rows] = apart(grid, from, to);
  return columns + rows;
}
