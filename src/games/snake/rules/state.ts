import type { Random } from "../../../engine/random.ts";
import type { State } from "../../../engine/rules.ts";
import type { Arena, ArenaEvent } from "./arena/state.ts";
import type { Board, Movable } from "./board.ts";
import type { SnakeConfig, TwistName } from "./choices.ts";
import type { Cell } from "./grid.ts";
import type { Layout, Start } from "./layout.ts";
import type { Snake } from "./snake.ts";

/** From this length on, a step takes this long. */
type PaceRow = readonly [length: number, stepMs: number];

/** All that one set-up does differently from another, as data. */
export interface Mode extends Layout {
  readonly twists: readonly TwistName[];
  /** How many snakes are steered, and where each snake starts. */
  readonly seats: number;
  readonly starts: readonly Start[];
  /** Whether the snakes swap starts each round, because one of them may be better. */
  readonly swapsStarts: boolean;
  /** Fruit that grows on the board at once, and the points for each. A level lays its own, and an arena has one for each living snake. */
  readonly fruit: number;
  readonly points: number;
  /** Cells that fruit keeps between itself and the edge, while it can. */
  readonly fruitGap: number;
  /** Poison that grows at the start, and with each fruit eaten. */
  readonly poisonPerFruit: number;
  /** The speed at the start, or a table by length, longest first. */
  readonly pace: number | readonly PaceRow[];
  /** The run begins `spared`. */
  readonly spares?: boolean;
  /** A head that is in a cell has a second head in that cell's half turn. */
  readonly mirrored?: true;
  /** A tail may become a head at any meal. */
  readonly swapsEnds?: true;
  /** A head may come out somewhere else than it went in. */
  readonly jumps?: true;
  /** Every second segment is a gap. */
  readonly hasGaps?: true;
}

/** All that one revision of the rules does differently from another. */
export interface Tables {
  /** What counts towards a beetle: each fruit, or only one that brings a length not reached before. */
  readonly beetleCounts: "fruit" | "growth";
}

export interface Fruit extends Movable {
  /** No two of a run have the same. */
  readonly id: number;
}

/** The twists that put something to eat on the board, other than fruit, and what that is. */
export const EXTRA_KINDS = { bonus: "beetle", sour: "lemon" } as const;
export type ExtraTwist = keyof typeof EXTRA_KINDS;

export interface Extra {
  readonly twist: ExtraTwist;
  readonly cell: Cell;
  readonly bornAt: number;
}

/** What twists remember during a run or a round. Each one's file declares its own part. */
export interface TwistMemory {
  /** How many fruit have been offered to the twists that serve it in a way of their own, which take turns. */
  served?: number;
  /** A maze's own piece has moved or gone, and what is in reach has yet to be worked out again. */
  isReshaped?: boolean;
}

/** The rounds of a duel, or of an arena with several people. */
export interface Match {
  /** By seat. */
  readonly wins: number[];
  draws: number;
  /** An arena counts from 0. A duel counts from 0 or 1 at random, which decides who has which start where they swap. */
  round: number;
  /** Steps for which nothing will move, between rounds. */
  rest: number;
}

/** How far a level has come. */
export interface LevelRun {
  readonly number: number;
  /** Whether steps move anything: from the first direction on or, in a puzzle, until a move is over. */
  isMoving: boolean;
  /** What is set against par: steps or, in a puzzle, directions. */
  moves: number;
  /** How many of its fruit have been laid. */
  served: number;
  /** The times that the boss has been hit, and that it has scored. */
  hits: number;
  losses: number;
  /** The move until which the boss is dazed, and can neither be hit nor score. */
  dazedUntil: number;
}

export interface SnakeState extends State, Board {
  readonly config: SnakeConfig;
  readonly mode: Mode;
  readonly tables: Tables;
  readonly random: Random;
  /** For each cell, 1 if fruit may appear on it. */
  fruitCells: Uint8Array;
  /** How many cells fruit could appear on at the start. */
  readonly room: number;
  /** By seat. The player's is the first. In an arena, those that are out stay in the list. */
  snakes: readonly [Snake, ...Snake[]];
  fruit: Fruit[];
  extras: Extra[];
  poison: Cell[];
  memory: TwistMemory;
  readonly match: Match | null;
  readonly arena: Arena | null;
  level: LevelRun | null;
  /** Nothing is fatal: a head passes over bodies, and waits at anything else. */
  spared: boolean;
  /** How many fruit have appeared, and how many have been eaten. */
  grown: number;
  eaten: number;
  /** The most that the score has been after any step. A lemon or a mine may have lowered it since. */
  highestScore: number;
  /** The play time at each of the milestones that have been passed. */
  readonly splits: number[];
  /** The speed that the player has set, in a mode that has one. */
  speed: number;
  /** The slowest speed at which a step was taken. Until the first step, the speed. */
  slowestSpeed: number;
}

/** What a piece or a twist can be seen and heard to do. */
export type Action =
  | "takeKey"
  | "unlock"
  | "push"
  | "unpack"
  | "layAgain"
  | "flow"
  | "slide"
  | "bridge"
  | "snuffle"
  | "fuse"
  | "blast"
  | "gap"
  | "shed"
  | "crumble"
  | "pull"
  | "crack"
  | "golden"
  | "open"
  | "loseHalo"
  | "hitBoss"
  | "bitten";

export type SnakeEvent =
  | ArenaEvent
  /** It is a `nearMiss` if going straight on would have been fatal. */
  | { readonly type: "turned"; readonly seat: number; readonly nearMiss: boolean }
  /** The head came out at `exit`, which is another cell only through a portal. */
  | { readonly type: "ate"; readonly seat: number; readonly cell: Cell; readonly exit: Cell }
  /** `points` is below 0 for a loss. */
  | { readonly type: "ateExtra"; readonly seat: number; readonly extra: Extra; readonly points: number }
  | { readonly type: "acted"; readonly action: Action; readonly cell: Cell }
  /** A snake has lost these cells, from the cut to its tail. */
  | { readonly type: "cut"; readonly seat: number; readonly cells: readonly Cell[]; readonly points: number }
  | { readonly type: "crashed"; readonly seat: number }
  | { readonly type: "won" }
  /** Without a winner it was a draw. */
  | { readonly type: "round"; readonly winner: number | null };

/** Tells the step what has happened. */
export type Emit = (event: SnakeEvent) => void;

export function acted(action: Action, cell: Cell): SnakeEvent {
  return { type: "acted", action, cell };
}
