import { DIRECTIONS, type Direction, OPPOSITE, SIDEWAYS } from "../../../engine/direction.ts";
import { isWallOrPoison } from "./board.ts";
import { type Cell, neighbour } from "./grid.ts";
import { PIECES } from "./pieces/index.ts";
import { inBothImages } from "./placement.ts";
import type { SnakeState } from "./state.ts";

/** A crate's cell, the way that the head faces it, and the first push that led there. */
type Stance = readonly [cell: Cell, way: Direction, first: Direction | undefined];

/**
 * The first push on a shortest way for a crate in this cell to a pad, or nothing if there is none. The head changes
 * sides only round the crate's corners, so a way that needs a longer walk is missed, and none is found that is not there.
 */
export function firstPush(state: SnakeState, start: Cell): Direction | undefined {
  const { pieceAt, fruitCells } = state;
  function isPlain(cell: Cell): boolean {
    const piece = pieceAt[cell];
    const isLeft =
      !piece || piece.cell === start || piece.kind === "pad" || PIECES[piece.kind].passes === true;
    return isLeft && !isWallOrPoison(state, cell);
  }
  const isOpen = (cell: Cell | null): cell is Cell =>
    cell !== null && (fruitCells[cell] === 1 || cell === start) && inBothImages(state, cell, isPlain);
  const behind = (cell: Cell, way: Direction): Cell | null => neighbour(state, cell, OPPOSITE[way]);
  /** The ways that a head which faces the crate can come to face it, by going round one of its corners. */
  const roundCorners = (cell: Cell, way: Direction): Direction[] =>
    SIDEWAYS[way].filter((other) => {
      const side = behind(cell, other);
      return isOpen(side) && isOpen(behind(side, way));
    });

  const stances: Stance[] = [];
  const seen = new Set<number>();
  function visit(stance: Stance): void {
    const key = 4 * stance[0] + DIRECTIONS.indexOf(stance[1]);
    if (!seen.has(key)) stances.push(stance);
    seen.add(key);
  }
  for (const way of DIRECTIONS) {
    const side = behind(start, way);
    const canBeCome = (cell: Cell): boolean =>
      [way, ...SIDEWAYS[way]].some((from) => isOpen(behind(cell, from)));
    if (isOpen(side) && canBeCome(side)) visit([start, way, undefined]);
  }
  for (const [cell, way, first] of stances) {
    const beyond = neighbour(state, cell, way);
    if (isOpen(beyond)) {
      if (pieceAt[beyond]?.kind === "pad") return first ?? way;
      visit([beyond, way, first ?? way]);
    }
    for (const other of roundCorners(cell, way)) visit([cell, other, first]);
  }
  return undefined;
}
