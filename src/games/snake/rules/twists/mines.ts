import { FREE, piecesOf } from "../board.ts";
import { type Cell, edgeGap, neighbours, stepsBetween } from "../grid.ts";
import { isInBlast } from "../pieces/mine.ts";
import { findFree, inBothImages, scatter, suitsPiece } from "../placement.ts";
import type { SnakeState } from "../state.ts";
import type { Twist } from "./twist.ts";

const EVERY = 2;
/** Mines this many steps apart leave a way between them that lights neither. */
const SPACING = 5;

function leavesWayRound(state: SnakeState, cell: Cell): boolean {
  const isApart = piecesOf(state, "mine").every((mine) => stepsBetween(state, mine.cell, cell) >= SPACING);
  return isApart && edgeGap(state, cell) > 1;
}

/** One more mine with every second fruit. None lies beside food or a piece, and while there is room, none bars a way. */
export const mines: Twist = {
  shortens: true,

  restock(state, eaten) {
    if (eaten === 0 || eaten % EVERY !== 0) return;
    const isClearOfFood = (cell: Cell): boolean =>
      neighbours(state, cell).every((next) => state.holds[next] === FREE) &&
      state.fruit.every((fruit) => !isInBlast(state, { cell }, fruit.cell));
    const suits = (cell: Cell): boolean =>
      suitsPiece(state, cell) && inBothImages(state, cell, isClearOfFood);
    const cell =
      findFree(
        state,
        (free) => inBothImages(state, free, (image) => leavesWayRound(state, image)) && suits(free),
      ) ?? findFree(state, suits);
    if (cell !== undefined) scatter(state, { kind: "mine", cell });
  },
};
