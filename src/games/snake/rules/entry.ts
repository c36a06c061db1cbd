import { type Direction, isHorizontal, OPPOSITE } from "../../../engine/direction.ts";
import { type Board, POISON, WALL } from "./board.ts";
import { type Cell, neighbour, wayBetween } from "./grid.ts";
import { PIECES } from "./pieces/index.ts";
import { type CrashCause, type Snake, segment, serialOf } from "./snake.ts";
import type { SnakeState } from "./state.ts";

// Where a head can go. The step, the rival and the search for fruit cells all ask here.

/**
 * What stops a head that goes `way` into a cell, if anything does. Which bodies will be there by then depends on
 * who asks, so `bodyAt` says.
 */
export function obstacleAt(
  board: Board,
  cell: Cell | null,
  way: Direction,
  bodyAt?: (cell: Cell, way: Direction) => CrashCause | null,
): CrashCause | null {
  if (cell === null) return "edge";
  if (board.holds[cell] === WALL) return "wall";
  if (board.holds[cell] === POISON) return "poison";
  const piece = board.pieceAt[cell];
  return (piece && PIECES[piece.kind].blocks?.(board, piece, way)) ?? bodyAt?.(cell, way) ?? null;
}

/** The way that a head must leave a cell that it entered going `way`, or `null` if it may turn. */
export function forcedWay({ pieceAt }: Board, cell: Cell, way: Direction): Direction | null {
  const piece = pieceAt[cell];
  const forced = piece && PIECES[piece.kind].forces?.(piece, way);
  // Only a twin's new head can face against a current, which would take it into its own neck.
  return forced && forced !== OPPOSITE[way] ? forced : null;
}

/** The first cell where a head that must leave this one going `way` can turn, or `null` if it never can. */
export function endOfSlide(board: Board, from: Cell, way: Direction): Cell | null {
  let [cell, forced]: [Cell | null, Direction | null] = [from, way];
  for (let steps = 0; cell !== null && forced; steps++) {
    cell = steps < board.holds.length ? neighbour(board, cell, forced) : null;
    forced = cell === null ? null : forcedWay(board, cell, forced);
  }
  return cell;
}

/** The cell that a head is in is no gap until the head has left it. */
export function isGap({ mode }: SnakeState, snake: Snake, index: number): boolean {
  return mode.hasGaps === true && index > 0 && serialOf(snake, index) % 2 === 0;
}

/** Whether a segment on a bridge lies along it from side to side, and not under it. */
function liesAcross(state: SnakeState, snake: Snake, index: number): boolean {
  const wayTo = (other: number): Direction | undefined =>
    other >= 0 && other < snake.length
      ? wayBetween(state, segment(snake, index), segment(snake, other))
      : undefined;
  return isHorizontal(wayTo(index + 1) ?? wayTo(index - 1) ?? snake.heading);
}

/** Whether a head that goes `way` can pass a segment in its cell. */
export function canCross(state: SnakeState, snake: Snake, index: number, way: Direction): boolean {
  if (isGap(state, snake, index)) return true;
  const onBridge = state.pieceAt[segment(snake, index)]?.kind === "bridge";
  return onBridge && liesAcross(state, snake, index) !== isHorizontal(way);
}
