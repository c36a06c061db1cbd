import { DIRECTIONS, OPPOSITE } from "../../../engine/direction.ts";
import { type Board, isWallOrPoison, piecesOf } from "./board.ts";
import { type Cell, edgeGap, neighbour, neighbours } from "./grid.ts";

// Questions about what is next to a cell, which decide whether it is fair for something to lie there.

export function isGuarded(board: Board, cell: Cell): boolean {
  return DIRECTIONS.some((side) => {
    const next = neighbour(board, cell, side);
    return next !== null && board.pieceAt[next]?.guards?.includes(OPPOSITE[side]);
  });
}

function openNeighbours(board: Board, cell: Cell): Cell[] {
  return neighbours(board, cell).filter((next) => !isWallOrPoison(board, next));
}

/** Whether it is in a corner or a corridor, or at the mouth of one. */
export function isCramped(board: Board, cell: Cell): boolean {
  return [cell, ...openNeighbours(board, cell)].some((near) => openNeighbours(board, near).length < 3);
}

/** What touches no edge, wall, poison or piece, even at a corner, can seal nothing off. */
export function standsAlone(board: Board, cell: Cell): boolean {
  const { pieceAt, width } = board;
  const isClear = (near: Cell): boolean => !isWallOrPoison(board, near) && pieceAt[near] === null;
  const rowIsClear = (middle: Cell): boolean => isClear(middle - 1) && isClear(middle) && isClear(middle + 1);
  return edgeGap(board, cell) > 0 && rowIsClear(cell - width) && rowIsClear(cell) && rowIsClear(cell + width);
}

/** The cells beside a mine, which a head cannot enter without lighting it. */
export function triggersOf(board: Board): Cell[] {
  return piecesOf(board, "mine").flatMap(({ cell }) => neighbours(board, cell));
}
