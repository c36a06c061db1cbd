import type { Direction } from "../../../../engine/direction.ts";
import type { Board, Piece } from "../board.ts";
import type { Cell } from "../grid.ts";
import type { CrashCause } from "../snake.ts";
import type { Emit, SnakeState } from "../state.ts";

/** How a kind of piece behaves, whether a maze placed it or a twist. */
export interface PieceRules {
  /** Whether it stays in the way by itself, so that no fruit may appear where it cuts off. */
  lasts?(board: Board, piece: Piece): boolean;
  /** It will not be in a crate's way for long. */
  readonly passes?: true;
  /** A snake has to get to it before it can eat, so it shows in fog as fruit does. */
  readonly isGoal?: true;
  /** Names the crash, if it is a wall to a head that goes `way` into its cell. */
  blocks?(board: Board, piece: Piece, way: Direction): CrashCause | null;
  /** For floor: the way that a head must leave it, having come in going `way`. */
  forces?(piece: Piece, way: Direction): Direction;
  /** Whether a head that enters its cell moves it on to the next. */
  readonly isPushed?: true;
  /** What would kill a head that entered this cell on the step of this `tick`. */
  kills?(board: Board, piece: Piece, cell: Cell, tick: number): CrashCause | undefined;
  /** A head is entering its cell. */
  entered?(state: SnakeState, piece: Piece, way: Direction, emit: Emit): void;
  afterStep?(state: SnakeState, piece: Piece, emit: Emit): void;
}
