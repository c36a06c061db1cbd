import { type Cell, type Grid, neighbour, pointOf } from "../grid.ts";

/** A square of 2×2 cells, numbered row by row. */
export type Block = number;

/** The way between two blocks. It has a lane in each direction, and both are open or both are shut. */
export interface Door {
  readonly id: number;
  readonly blocks: readonly [Block, Block];
}

/** A cell's two ways on: round its own block, or out through a door unless the edge is there. */
export interface Lane {
  readonly block: Block;
  readonly round: Cell;
  readonly exit: Exit | null;
}

export interface Exit {
  readonly door: Door;
  readonly to: Cell;
  /** The cell that leads back through the same door. */
  readonly opposite: Cell;
}

/** The board as one-way streets: rows run right and left in turn, and columns up and down. */
export interface Streets {
  readonly lanes: readonly Lane[];
  readonly doors: readonly Door[];
  readonly blockCount: number;
}

function blockOf(grid: Grid, cell: Cell): Block {
  const [x, y] = pointOf(grid, cell);
  return Math.floor(y / 2) * (grid.width / 2) + Math.floor(x / 2);
}

/** Both sides must be even. `rightwardRow` decides whether traffic circles a block clockwise or not. */
export function layStreets(grid: Grid, rightwardRow: number): Streets {
  const lanes: Lane[] = [];
  const doors: Door[] = [];

  function exitOf(cell: Cell, round: Cell, to: Cell): Exit {
    const opposite = to + round - cell;
    const known = lanes[opposite]?.exit?.door;
    const door = known ?? { id: doors.length, blocks: [blockOf(grid, cell), blockOf(grid, to)] };
    if (!known) doors.push(door);
    return { door, to, opposite };
  }

  for (let cell = 0; cell < grid.width * grid.height; cell++) {
    const [x, y] = pointOf(grid, cell);
    const block = blockOf(grid, cell);
    const ways = [
      neighbour(grid, cell, (y + rightwardRow) % 2 === 0 ? "right" : "left"),
      neighbour(grid, cell, (x + rightwardRow) % 2 === 0 ? "up" : "down"),
    ].filter((way) => way !== null);
    const round = ways.find((way) => blockOf(grid, way) === block) ?? cell;
    const out = ways.find((way) => way !== round);
    lanes.push({ block, round, exit: out === undefined ? null : exitOf(cell, round, out) });
  }
  return { lanes, doors, blockCount: lanes.length / 4 };
}

export function laneAt({ lanes }: Streets, cell: Cell): Lane {
  const lane = lanes[cell];
  if (!lane) throw new RangeError(`cell ${cell} is off the board`);
  return lane;
}
