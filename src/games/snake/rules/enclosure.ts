import { type Piece, piecesOf, removePieces } from "./board.ts";
import { countMarked, isBare, keyCellsNow } from "./fruit-cells.ts";
import { type Cell, neighbour } from "./grid.ts";
import { putFruit } from "./items.ts";
import { findFree, isClearOfHeads, isInland, scatter, suitsPiece } from "./placement.ts";
import type { SnakeState } from "./state.ts";
import { isGuarded } from "./surroundings.ts";

/** How many cells of a maze are tried, each with a search, before the fruit comes plain. */
const TRIES = 6;
/** The most cells that a gate or a shell may cut off for as long as it stays. */
const MOST_CUT_OFF = 16;

function keysAndDoorsteps(state: SnakeState): (Cell | null)[] {
  const doorsteps = piecesOf(state, "shell").map(({ cell, way = "up" }) => neighbour(state, cell, way));
  return [...piecesOf(state, "key").map(({ cell }) => cell), ...doorsteps];
}

/** A maze may have no open ground. There the search decides, if the one head that it starts from cannot jump. */
function findCell(state: SnakeState): Cell | undefined {
  const inOpen = findFree(state, (cell) => isInland(state, cell) && suitsPiece(state, cell));
  const canSearch = state.snakes.length === 1 && !state.mode.jumps;
  if (inOpen !== undefined || isBare(state.mode) || !canSearch) return inOpen;
  return findFree(state, (cell) => isClearOfHeads(state, cell) && !isGuarded(state, cell));
}

/**
 * Lays a fruit in a piece that blocks its cell, where that keeps every key and every shell within reach.
 * Returns the cells that are in reach while it stays, or nothing if there was no such place.
 */
export function enclose(
  state: SnakeState,
  pieceAt: (cell: Cell) => Piece | undefined,
): Uint8Array | undefined {
  const before = countMarked(keyCellsNow(state));
  for (let tries = 0; tries < TRIES; tries++) {
    const cell = findCell(state);
    if (cell === undefined) return undefined;
    const piece = pieceAt(cell);
    if (!piece) continue;
    const laid = scatter(state, piece);
    const reach = keyCellsNow(state);
    const isFair = countMarked(reach) >= Math.max(before / 2, before - MOST_CUT_OFF, 1);
    if (isFair && keysAndDoorsteps(state).every((needed) => needed !== null && reach[needed] === 1)) {
      putFruit(state, cell);
      return reach;
    }
    removePieces(state, [laid]);
  }
  return undefined;
}
