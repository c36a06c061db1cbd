import type { Fruit, SnakeState } from "../state.ts";
import type { Twist } from "./twist.ts";

export function partnerOf({ fruit }: SnakeState, one: Fruit): Fruit | undefined {
  return fruit.find((other) => other !== one && other.pair === one.pair);
}

/** Fruit comes in pairs, and eating one brings the head out at the other. A lone fruit is ordinary. */
export const portals: Twist = {
  shape: (mode) => ({ ...mode, fruit: 2 * mode.fruit }),

  exit(state, cell) {
    const eaten = state.fruit.find((fruit) => fruit.cell === cell);
    return eaten && partnerOf(state, eaten)?.cell;
  },

  /** A new fruit takes the lowest number that is not yet a whole pair, a lone fruit's first. */
  afterStep(state) {
    for (const fruit of state.fruit.filter(({ pair }) => pair === undefined)) {
      const lone = state.fruit.find((other) => other.pair !== undefined && !partnerOf(state, other));
      let unused = 0;
      while (state.fruit.some(({ pair }) => pair === unused)) unused += 1;
      fruit.pair = lone?.pair ?? unused;
    }
  },
};
