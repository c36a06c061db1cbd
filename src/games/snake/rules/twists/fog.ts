import type { Movable, Piece } from "../board.ts";
import { apart, type Cell } from "../grid.ts";
import { PIECES } from "../pieces/index.ts";
import { headOf } from "../snake.ts";
import type { SnakeState } from "../state.ts";
import type { Twist } from "./twist.ts";

/** How far the light reaches, in cells. */
export const HEAD_LIGHT = 3.5;
export const FRUIT_LIGHT = 1.5;

/** What gives light besides heads: fruit, whatever must be fetched on the way to it, and a burning fuse. */
export function lampsOf({ fruit, pieces }: SnakeState): Movable[] {
  const isLamp = ({ kind, due }: Piece): boolean =>
    PIECES[kind].isGoal || (kind === "mine" && due !== undefined);
  return [...fruit, ...pieces.filter(isLamp)];
}

/** Only the cells near a head and near fruit are lit. It changes nothing but what can be seen. */
export const fog: Twist = {
  shows(state, cell) {
    const within = (reach: number, lamp: Cell): boolean => {
      const [columns, rows] = apart(state, lamp, cell);
      return columns * columns + rows * rows <= reach * reach;
    };
    return (
      state.snakes.some((snake) => within(HEAD_LIGHT, headOf(snake))) ||
      lampsOf(state).some((lamp) => within(FRUIT_LIGHT, lamp.cell))
    );
  },
};
