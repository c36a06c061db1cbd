import { OPPOSITE, VECTORS } from "../../../engine/direction.ts";
import { type Cell, cellAt, pointOf } from "./grid.ts";
import { type Layout, type Start, startingBody } from "./layout.ts";

/** Whether each axis is flipped. A half turn comes first, since it does not start the snakes nose to nose. */
const MIRRORS = [
  [true, true],
  [true, false],
  [false, true],
] as const;

export interface Mirrored {
  readonly start: Start;
  /** Whether the walls look the same from both starts. */
  readonly fair: boolean;
}

/** A second start that mirrors the layout's own, if there is room for one. */
export function mirrorStart(layout: Layout): Mirrored | undefined {
  const { width, height, start } = layout;
  const walls = new Set(layout.walls);
  const body = startingBody(layout, start);
  const candidates = MIRRORS.flatMap(([flipX, flipY]) => {
    const flip = (cell: Cell): Cell => {
      const [x, y] = pointOf(layout, cell);
      return cellAt(layout, [flipX ? width - 1 - x : x, flipY ? height - 1 - y : y]);
    };
    if (body.map(flip).some((cell) => walls.has(cell) || body.includes(cell))) return [];
    const turned = VECTORS[start.heading][0] === 0 ? flipY : flipX;
    const heading = turned ? OPPOSITE[start.heading] : start.heading;
    return [
      {
        start: { head: flip(start.head), heading },
        fair: layout.walls.every((wall) => walls.has(flip(wall))),
      },
    ];
  });
  return candidates.find(({ fair }) => fair) ?? candidates[0];
}
