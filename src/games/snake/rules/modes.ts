import { arenaStarts, firstFruitOf } from "./arena/starts.ts";
import { boardSize, type FreeConfig, type OrchardLevel, type SnakeConfig } from "./choices.ts";
import { cellAt } from "./grid.ts";
import { modeOfLevel } from "./journey/layout.ts";
import type { Layout } from "./layout.ts";
import { readMaze } from "./maze-text.ts";
import type { Mode } from "./state.ts";
import { secondStart } from "./symmetry.ts";
import { twistsOf } from "./twists/index.ts";

const SPEED_UP_PACE = [
  [9, 100],
  [6, 200],
  [3, 270],
  [0, 370],
] as const;

const ORCHARD_MODES: Readonly<Record<OrchardLevel, Pick<Mode, "pace" | "poisonPerFruit">>> = {
  beginner: { pace: [[0, 100]], poisonPerFruit: 1 },
  intermediate: { pace: [[0, 50]], poisonPerFruit: 1 },
  advanced: { pace: [[0, 50]], poisonPerFruit: 2 },
};

function layoutOf({ mode, maze, twists, board = "22x22" }: FreeConfig): Layout {
  if (maze !== undefined) {
    const { width, height, walls, poison, pieces, start, firstFruit } = readMaze(maze);
    return { width, height, walls, poison, pieces, start, firstFruit };
  }
  const [width, height] = boardSize(board);
  const at = (x: number, y: number): number => cellAt({ width, height }, [Math.floor(x), Math.floor(y)]);
  // Two snakes start on different rows.
  const row = mode === "duel" || twists.includes("mirror") ? height / 3 : height / 2;
  return {
    width,
    height,
    walls: [],
    poison: [],
    pieces: [],
    start:
      mode === "speed-up"
        ? { head: at(8, 8), heading: "left" }
        : { head: at(width / 4, row), heading: "right" },
    firstFruit: mode === "classic" ? [at((3 * width) / 4, row)] : [],
  };
}

/** A duel is played for rounds, so fruit gives length alone, and none is placed nearer to one snake by design. */
function duelOn(layout: Layout): Partial<Mode> {
  const mirrored = secondStart(layout);
  // The first seat has the lower start, on the side of a phone that faces its owner.
  const starts = [layout.start, ...(mirrored ? [mirrored.start] : [])].sort((a, b) => b.head - a.head);
  return { seats: 2, starts, swapsStarts: !mirrored?.fair, firstFruit: [], points: 0 };
}

/** An arena keeps its own score, since only the player's fruit counts. */
function arenaOn(layout: Layout, seats: number): Partial<Mode> {
  const starts = arenaStarts(layout, seats);
  return { seats, starts, fruit: seats, firstFruit: firstFruitOf(layout, starts), points: 0, fruitGap: 1 };
}

function untwisted(config: FreeConfig): Mode {
  const layout = layoutOf(config);
  const solo = { seats: 1, starts: [layout.start], swapsStarts: false };
  const plain = {
    ...layout,
    ...solo,
    twists: config.twists,
    fruit: config.fruit,
    points: 10,
    fruitGap: 0,
    poisonPerFruit: 0,
  };
  switch (config.mode) {
    case "classic":
      return { ...plain, pace: config.speed };
    case "speed-up":
      return { ...plain, pace: SPEED_UP_PACE, fruitGap: 2 };
    case "orchard":
      return { ...plain, ...ORCHARD_MODES[config.level] };
    case "duel":
      return { ...plain, pace: config.speed, ...duelOn(layout) };
    case "arena":
      return {
        ...plain,
        pace: config.speed,
        ...arenaOn({ ...layout, wraps: config.twists.includes("wrap") }, config.snakes),
      };
  }
}

export function modeOf(config: SnakeConfig): Mode {
  const plain = config.mode === "journey" ? modeOfLevel(config) : untwisted(config);
  return twistsOf(plain).reduce((shaped, twist) => twist.shape?.(shaped) ?? shaped, plain);
}
