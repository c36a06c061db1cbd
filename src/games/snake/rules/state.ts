import type { Direction } from "../../../engine/direction.ts";
import type { Random } from "../../../engine/random.ts";
import type { State } from "../../../engine/rules.ts";
import type { SnakeConfig, TwistName } from "./choices.ts";
import type { Cell, Grid } from "./grid.ts";
import type { Layout, Start } from "./layout.ts";
import type { Snake } from "./snake.ts";

/** From this length on, a step takes this long. */
type PaceRow = readonly [length: number, stepMs: number];

/** All that one set-up does differently from another, as data. */
export interface Mode extends Layout {
  /** How many snakes there are, and where each starts. */
  readonly seats: number;
  readonly starts: readonly Start[];
  /** Whether the snakes swap starts each round, because one of them may be better. */
  readonly swapsStarts: boolean;
  /** Fruit on the board at once, and the points for each. */
  readonly fruit: number;
  readonly points: number;
  /** Cells that fruit keeps between itself and the edge, while it can. */
  readonly fruitGap: number;
  /** Poison at the start, and with each fruit eaten. */
  readonly poison: number;
  /** The speed at the start, or a table by length, longest first. */
  readonly pace: number | readonly PaceRow[];
}

/** All that one revision of the rules does differently from another. */
export interface Tables {
  /** What counts towards a beetle: each fruit, or only one that brings a length not reached before. */
  readonly beetleCounts: "fruit" | "growth";
}

/** What a cell can hold, snakes aside. From `POISON` up, it is deadly. */
export const FREE = 0;
export const FRUIT = 1;
export const EXTRA = 2;
export const POISON = 3;
export const WALL = 4;

export interface Fruit {
  cell: Cell;
  /** With `portals`, the number that it shares with its partner. */
  pair?: number;
  /** With `runaway`, the way that it is going, and whether it went in the last step. */
  drift?: Direction;
  moved?: boolean;
}

/** Something to eat, other than fruit, that a twist has put on the board. */
export interface Extra {
  readonly twist: TwistName;
  readonly cell: Cell;
  readonly bornAt: number;
}

/** A duel's rounds. */
export interface Match {
  readonly wins: [number, number];
  /** Counts from 0 or 1 at random, and decides who has which start where they swap. */
  round: number;
  /** Steps for which nothing will move, between rounds. */
  rest: number;
}

export interface SnakeState extends State, Grid {
  readonly config: SnakeConfig;
  readonly mode: Mode;
  readonly tables: Tables;
  readonly random: Random;
  /** For each cell: what it holds, how many segments lie on it, and 1 if fruit may appear on it. */
  readonly holds: Uint8Array;
  readonly bodies: Uint16Array;
  readonly fruitCells: Uint8Array;
  /** How many cells fruit may appear on. */
  readonly room: number;
  /** By seat. The player's is the first. */
  snakes: readonly [Snake, ...Snake[]];
  fruit: Fruit[];
  extras: Extra[];
  poison: Cell[];
  readonly match: Match | null;
  eaten: number;
  /** With `bonus`, how many fruit have counted towards a beetle. */
  beetleFruit: number;
  /** The play time at each of the milestones that have been passed. */
  readonly splits: number[];
  /** The speed that the player has set, in a mode that has one. */
  speed: number;
  /** The slowest speed at which a step was taken. Until the first step, the speed. */
  slowestSpeed: number;
}

export type SnakeEvent =
  /** It is a `nearMiss` if going straight on would have been fatal. */
  | { readonly type: "turned"; readonly seat: number; readonly nearMiss: boolean }
  /** The head came out at `exit`, which is another cell only through a portal. */
  | { readonly type: "ate"; readonly seat: number; readonly cell: Cell; readonly exit: Cell }
  /** `points` is below 0 for a loss. */
  | { readonly type: "ateExtra"; readonly seat: number; readonly extra: Extra; readonly points: number }
  | { readonly type: "crashed"; readonly seat: number }
  | { readonly type: "won" }
  /** Without a winner it was a draw. */
  | { readonly type: "round"; readonly winner: number | null };
