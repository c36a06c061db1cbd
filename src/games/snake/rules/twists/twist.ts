import type { Cell } from "../grid.ts";
import type { Snake } from "../snake.ts";
import type { Extra, Mode, SnakeState } from "../state.ts";

/** The places at which a twist can change the rules. The step knows these, and no twist by name. */
export interface Twist {
  /** It makes no sense in a duel. */
  readonly soloOnly?: true;
  /** A head may enter a body. */
  readonly passesBodies?: true;
  /** Nothing is fatal. A snake that is blocked waits. */
  readonly spares?: true;
  /** Changes the mode before the run begins. */
  shape?(mode: Mode): Mode;
  /** Whether entering this open cell is fatal all the same. */
  kills?(state: SnakeState, snake: Snake, cell: Cell): boolean;
  /** Where a head that enters this cell comes out, if elsewhere. */
  exit?(state: SnakeState, cell: Cell): Cell | undefined;
  /** A snake has eaten a fruit, which has not been replaced yet. */
  ate?(state: SnakeState, snake: Snake): void;
  /** A snake has eaten one of this twist's extras. */
  ateExtra?(state: SnakeState, snake: Snake, extra: Extra): void;
  /** Looks after the board, once it is laid out and after each step. */
  afterStep?(state: SnakeState): void;
  wins?(state: SnakeState): boolean;
  /** Whether a player can see this cell. */
  shows?(state: SnakeState, cell: Cell): boolean;
}
