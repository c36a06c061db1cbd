import { apart, type Cell } from "../grid.ts";
import { headOf } from "../snake.ts";
import type { Twist } from "./twist.ts";

/** How far the light reaches, in cells. */
export const HEAD_LIGHT = 3.5;
export const FRUIT_LIGHT = 1.5;

/** Only the cells near a head and near fruit are lit. It changes nothing but what can be seen. */
export const fog: Twist = {
  shows(state, cell) {
    const within = (reach: number, lamp: Cell): boolean => {
      const [columns, rows] = apart(state, lamp, cell);
      return columns * columns + rows * rows <= reach * reach;
    };
    return (
      state.snakes.some((snake) => within(HEAD_LIGHT, headOf(snake))) ||
      state.fruit.some((fruit) => within(FRUIT_LIGHT, fruit.cell))
    );
  },
};
