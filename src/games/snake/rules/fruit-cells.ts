import { OPPOSITE } from "../../../engine/direction.ts";
import type { Board, Piece } from "./board.ts";
import { circuitOf } from "./circuit.ts";
import { obstacleAt } from "./entry.ts";
import { halfTurn, neighbour } from "./grid.ts";
import { boardOf, type Layout, type Start } from "./layout.ts";
import { PIECES } from "./pieces/index.ts";
import { headOf, inPlay } from "./snake.ts";
import type { Mode, SnakeState } from "./state.ts";

// Fruit and keys appear only in cells that, snakes aside, can be reached and left again.

type Ground = Layout & Pick<Mode, "mirrored">;

export function isBare({ walls, poison, pieces }: Layout): boolean {
  return walls.length + poison.length + pieces.length === 0;
}

/** What a twist scatters is placed so that it cuts nothing off. */
function lasts(board: Board, piece: Piece): boolean {
  return !piece.scattered && (PIECES[piece.kind].lasts?.(board, piece) ?? false);
}

/** Before the keys are taken. A shell counts too, so that none is on the only way to a key or to another shell. */
function isShut(board: Board, piece: Piece): boolean {
  return lasts(board, piece) || piece.kind === "gate" || piece.kind === "shell";
}

function cellsInReach(
  ground: Ground,
  board: Board,
  start: Start,
  isWall: (board: Board, piece: Piece) => boolean,
): Uint8Array {
  // Two mirrored heads would meet in the middle of the board, where that is a cell or a side of two.
  const middle = ground.mirrored ? halfTurn(board, 0) / 2 : -1;
  if (isBare(ground)) {
    const all = new Uint8Array(board.holds.length).fill(1);
    return Number.isInteger(middle) && middle >= 0 ? all.with(middle, 0) : all;
  }
  const walls = new Set(board.pieces.filter((piece) => isWall(board, piece)));
  return circuitOf(board, start, (cell, way) => {
    const piece = board.pieceAt[cell];
    const meetsImage =
      ground.mirrored && (cell === middle || neighbour(board, cell, OPPOSITE[way]) === halfTurn(board, cell));
    if (meetsImage) return false;
    return piece && !PIECES[piece.kind].forces ? !walls.has(piece) : obstacleAt(board, cell, way) === null;
  });
}

export function fruitCellsOf(ground: Ground, start: Start = ground.start): Uint8Array {
  return cellsInReach(ground, boardOf(ground), start, lasts);
}

export function keyCellsOf(ground: Ground): Uint8Array {
  return cellsInReach(ground, boardOf(ground), ground.start, isShut);
}

/** Where a search of the board as it is now begins. */
export function poseOf({ snakes }: SnakeState): Start {
  const [snake = snakes[0]] = inPlay(snakes);
  return { head: headOf(snake), heading: snake.heading };
}

export function fruitCellsNow(state: SnakeState): Uint8Array {
  return cellsInReach(state.mode, state, poseOf(state), lasts);
}

export function keyCellsNow(state: SnakeState): Uint8Array {
  return cellsInReach(state.mode, state, poseOf(state), isShut);
}

export function countMarked(cells: Uint8Array): number {
  let sum = 0;
  for (const mark of cells) sum += mark;
  return sum;
}
