import type { Cell } from "../grid.ts";
import type { Snake } from "../snake.ts";
import type { Emit, LevelRun, SnakeEvent, SnakeState } from "../state.ts";

/** A step of a boss's level, once it has been taken. */
export interface BossStep {
  readonly state: SnakeState;
  readonly run: LevelRun;
  readonly boss: Snake;
  readonly events: readonly SnakeEvent[];
  readonly emit: Emit;
}

/** A character: how it moves, and how its contest is won and lost. */
export interface Boss {
  readonly length: number;
  /** It moves on the first so many steps of every so many. */
  readonly stride: readonly [steps: number, every: number];
  /** It heads for the nearest of these cells or, if it `flees`, away from them. */
  targets(state: SnakeState): readonly Cell[];
  readonly flees?: true;
  /** Any other boss goes round fruit. */
  readonly eats?: true;
  /** Otherwise it runs at the player's own speed while it is dazed. */
  readonly restsWhenDazed?: boolean;
  /** How many hits win the contest or, if it `countsFruit`, how many fruit. */
  readonly goal: number;
  readonly countsFruit?: true;
  /** The level is lost when the boss has scored this often. */
  readonly mostLosses?: number;
  judge(step: BossStep): void;
}
