import type { Direction } from "../../../../engine/direction.ts";
import type { TwistName } from "../choices.ts";

export type BossName = "bumble" | "bluebell" | "tango" | "robo" | "starry" | "dragon";

/** One level of the Journey. A released one never changes, since its replays would. */
export interface Level {
  /**
   * A maze's marks, and also `@` for the exit, `$` for the golden fruit, `?` for a lemon, `&` for a boss's head, and
   * capital letters for the fruit, which comes in their order.
   */
  readonly board: string;
  readonly twists?: readonly TwistName[];
  /** How many fruit lie on the board at once, if not one. A puzzle shows them all. */
  readonly atOnce?: number;
  /** The fruit that lie in a shell, each with its open side. */
  readonly shells?: Readonly<Record<string, Direction>>;
  /** Until so many fruit have been eaten the snake wears a halo, and nothing can kill it. */
  readonly halo?: number;
  /** The way to so many of the first fruit is shown. */
  readonly lessons?: number;
  readonly boss?: BossName;
  /** A step's duration in milliseconds. */
  readonly pace: number;
  /** In steps or, for a puzzle, in moves. `npm run solve` finds it. */
  readonly par: number;
}
