import type { Random } from "../../../engine/random.ts";
import type { State } from "../../../engine/rules.ts";
import type { SnakeConfig } from "./config.ts";
import type { Cell } from "./grid.ts";
import type { Mode } from "./modes.ts";
import type { Snake } from "./snake.ts";

/** What a cell can hold. */
export const FREE = 0;
export const BODY = 1;
export const FRUIT = 2;
export const POISON = 3;

export interface SnakeState extends State {
  readonly config: SnakeConfig;
  readonly mode: Mode;
  readonly random: Random;
  /** What each cell holds, so that a collision is one look-up. */
  readonly holds: Uint8Array;
  /** The player's is the first. */
  readonly snakes: readonly [Snake, ...Snake[]];
  readonly fruit: Cell[];
  readonly poison: Cell[];
  /** The speed that the player has set, in a mode that has one. */
  speed: number;
  /** The slowest speed at which a step was taken. Until the first step, the speed. */
  slowestSpeed: number;
}

export type SnakeEvent =
  { readonly type: "ate"; readonly cell: Cell } | { readonly type: "crashed" } | { readonly type: "won" };
