import type { Direction } from "../../../engine/direction.ts";
import { boardSize, type Level, type SnakeConfig } from "./config.ts";
import type { Grid, Point } from "./grid.ts";

/** From this length on, a step takes this long. */
type PaceRow = readonly [length: number, stepMs: number];

/** All that one mode does differently from another. */
export interface Mode extends Grid {
  readonly head: Point;
  readonly heading: Direction;
  /** Without one, the first fruit is random. */
  readonly firstFruit: Point | null;
  /** Cells that fruit keeps between itself and the edge, while it can. */
  readonly fruitGap: number;
  /** Poison at the start, and with each fruit eaten. */
  readonly poison: number;
  /** The player's speed at the start, or a table by length, longest first. */
  readonly pace: number | readonly PaceRow[];
}

const SPEED_UP: Mode = {
  width: 22,
  height: 22,
  head: [8, 8],
  heading: "left",
  firstFruit: null,
  fruitGap: 2,
  poison: 0,
  pace: [
    [9, 100],
    [6, 200],
    [3, 270],
    [0, 370],
  ],
};

const ORCHARD_LEVELS: Readonly<Record<Level, Pick<Mode, "pace" | "poison">>> = {
  beginner: { pace: [[0, 100]], poison: 1 },
  intermediate: { pace: [[0, 50]], poison: 1 },
  advanced: { pace: [[0, 50]], poison: 2 },
};

export function modeOf(config: SnakeConfig): Mode {
  if (config.mode === "speed-up") return SPEED_UP;
  const [width, height] = boardSize(config.board);
  const row = Math.floor(height / 2);
  const start = { width, height, head: [Math.floor(width / 4), row], heading: "right", fruitGap: 0 } as const;
  return config.mode === "orchard"
    ? { ...start, firstFruit: null, ...ORCHARD_LEVELS[config.level] }
    : { ...start, firstFruit: [Math.floor((3 * width) / 4), row], poison: 0, pace: config.speed };
}
