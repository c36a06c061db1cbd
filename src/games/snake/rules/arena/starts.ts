import { CORNERS } from "../../../../engine/corners.ts";
import { type Direction, OPPOSITE, SIDEWAYS, VECTORS } from "../../../../engine/direction.ts";
import { type Random, shuffledBelow } from "../../../../engine/random.ts";
import { isEmpty } from "../board.ts";
import { fruitCellsOf } from "../fruit-cells.ts";
import { type Cell, type Grid, type Point, pointOf, shifted } from "../grid.ts";
import { boardOf, type Layout, START_LENGTH, type Start } from "../layout.ts";

/** The cells that each snake has to itself straight ahead: the most of these that all can have. */
const LANES = [9, 7, 5, 4];
/** Each one's first fruit is this far along its lane. */
const FIRST_FRUIT = 3;
/** How far the starts are from the edge, as a share of the shorter side. */
const INSET = 0.2;

interface Spot {
  readonly point: Point;
  readonly heading: Direction;
}

/** Spots at even distances round a rectangle, each heading clockwise, so that no two face each other. */
function spotsOn({ width, height }: Grid, count: number): Spot[] {
  const inset = Math.floor(INSET * Math.min(width, height));
  const [across, down] = [width - 1 - 2 * inset, height - 1 - 2 * inset];
  return Array.from({ length: count }, (_, index): Spot => {
    const along = (2 * (across + down) * index) / count;
    const past = along % (across + down);
    const [x, y] = [inset + Math.min(past, across), inset + Math.max(0, past - across)];
    const heading = past < across ? "right" : "down";
    return along === past
      ? { point: [x, y], heading }
      : { point: [width - 1 - x, height - 1 - y], heading: OPPOSITE[heading] };
  });
}

/** A start's body and its lane. A cell past the edge is `null`. */
function stripOf(grid: Grid, { head, heading }: Start, lane: number): (Cell | null)[] {
  const [dx, dy] = VECTORS[heading];
  return Array.from({ length: START_LENGTH + lane }, (_, index) =>
    shifted(grid, head, [dx * (lane - index), dy * (lane - index)]),
  );
}

/** Gives each spot the nearest start whose strip is open and crosses no other. */
function startsNear(grid: Grid, open: readonly Cell[], spots: readonly Spot[], lane: number): Start[] {
  const free = new Set<Cell | null>(open);
  const starts: Start[] = [];
  for (const { point, heading } of spots) {
    const distances = open.map((head) => {
      const [x, y] = pointOf(grid, head);
      return { head, distance: (x - point[0]) * (x - point[0]) + (y - point[1]) * (y - point[1]) };
    });
    const fits = (start: Start): boolean => stripOf(grid, start, lane).every((cell) => free.has(cell));
    const startAt = (head: Cell): Start | undefined =>
      [heading, ...SIDEWAYS[heading], OPPOSITE[heading]].map((way) => ({ head, heading: way })).find(fits);
    const nearest = distances.sort((a, b) => a.distance - b.distance).find(({ head }) => startAt(head));
    const start = nearest && startAt(nearest.head);
    if (!start) break;
    for (const cell of stripOf(grid, start, lane)) free.delete(cell);
    starts.push(start);
  }
  return starts;
}

/** A start for each snake, or none if there is no room for them all. */
export function arenaStarts(layout: Layout, count: number): Start[] {
  const [board, fruitCells] = [boardOf(layout), fruitCellsOf(layout)];
  const open = [...fruitCells.keys()].filter((cell) => fruitCells[cell] === 1 && isEmpty(board, cell));
  for (const lane of LANES) {
    const starts = startsNear(layout, open, spotsOn(layout, count), lane);
    if (starts.length === count) return starts;
  }
  return [];
}

/** The starts by seat. Several people each have the nearest to their corner, and the seed deals all others. */
export function dealStarts(grid: Grid, starts: readonly Start[], players: number, random: Random): Start[] {
  const rest = [...shuffledBelow(random, starts.length)].flatMap((index) => starts[index] ?? []);
  if (players === 1) return rest;
  // The last seat chooses first, or among three snakes the first would take the only start near the third's corner.
  const people = CORNERS.slice(0, players)
    .reverse()
    .flatMap((corner) => {
      const [homeX, homeY] = [corner % 2, Math.floor(corner / 2)];
      const distances = rest.map(({ head }) => {
        const [x, y] = pointOf(grid, head);
        return Math.abs(x / (grid.width - 1) - homeX) + Math.abs(y / (grid.height - 1) - homeY);
      });
      return rest.splice(distances.indexOf(Math.min(...distances)), 1);
    });
  return [...people.reverse(), ...rest];
}

export function firstFruitOf(grid: Grid, starts: readonly Start[]): Cell[] {
  return starts.flatMap((start) => stripOf(grid, start, FIRST_FRUIT)[0] ?? []);
}
