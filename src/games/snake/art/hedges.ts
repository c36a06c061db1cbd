import { at, type Context, dot, fill, flower, inside, line, variation } from "../../../render/brush.ts";
import { blend, outlineOf, SHADOW, shade } from "../../../render/color.ts";
import { ellipse, moved, roundRect, union } from "../../../render/shapes.ts";
import type { World } from "../../../render/worlds.ts";
import type { Point } from "../rules/grid.ts";

/** Whether a wall goes on into the next cell on each side. */
export type Joins = readonly [up: boolean, right: boolean, down: boolean, left: boolean];

/** How much of a wall's front shows below its top, in cells. */
export const FRONT = 0.22;
/** A cell of wall reaches this far into the one before it, so that no seam shows. */
export const OVERLAP = 0.05;
const CLUMPS: readonly Point[] = [
  [27, 22],
  [73, 22],
  [27, 58],
  [73, 58],
  [50, 38],
];

export function joinsOf(cells: readonly Point[]): (cell: Point) => Joins {
  const taken = new Set(cells.map(String));
  const has = (x: number, y: number): boolean => taken.has(`${x},${y}`);
  return ([x, y]) => [has(x, y - 1), has(x + 1, y), has(x, y + 1), has(x - 1, y)];
}

function bushOf([up, right, down, left]: Joins, front: number, overlap = 0): Path2D {
  const lift = down ? 0 : front;
  const tufts = [0.27, 0.73].flatMap((x) => [0.27, 0.73 - lift].map((y) => ellipse(x, y, 0.265)));
  const [x1, y1, x2, y2] = [
    left ? -overlap : 0.14,
    up ? -overlap : 0.14,
    right ? 1 : 0.86,
    down ? 1 : 0.86 - lift,
  ];
  return union(...tufts, roundRect(x1, y1, x2 - x1, y2 - y1));
}

/** The shadow and outline of one cell of hedge, from its top left corner. All of these go under all the tops. */
export function drawHedgeFoot(c: Context, world: World, joins: Joins): void {
  const bush = bushOf(joins, 0);
  fill(c, moved(bush, 0.06, 0.2), SHADOW);
  line(c, bush, outlineOf(world.wall), 0.1);
}

/** The leaves of one cell of hedge, from its top left corner. They differ by `seed`. */
export function drawHedgeTop(c: Context, { wall }: World, joins: Joins, seed: number): void {
  const vary = variation(seed);
  const top = bushOf(joins, FRONT, OVERLAP);
  fill(c, bushOf(joins, 0, OVERLAP / 2), shade(wall, 0.45));
  fill(c, top, wall);
  inside(c, top, () =>
    at(c, 0, 0, 0.01, 0, () => {
      for (const [x, y] of CLUMPS) {
        dot(c, x, y + 6, 23, shade(wall, 0.12));
        dot(c, x - 1, y, 21, blend(wall, "#a8e656", 0.12 + vary() * 0.2 + (x === 50 ? 0.16 : 0)));
      }
      if (vary() < 0.55)
        flower(c, 34 + vary() * 32, 26 + vary() * 20, 7.5, vary() < 0.5 ? "#fff6ee" : "#ffc2da");
    }),
  );
}

/** Hedges in these cells, one unit to a cell. */
export function drawHedges(c: Context, world: World, cells: readonly Point[]): void {
  const joins = joinsOf(cells);
  for (const cell of cells) at(c, ...cell, 1, 0, () => drawHedgeFoot(c, world, joins(cell)));
  for (const [seed, cell] of cells.entries())
    at(c, ...cell, 1, 0, () => drawHedgeTop(c, world, joins(cell), seed));
}
