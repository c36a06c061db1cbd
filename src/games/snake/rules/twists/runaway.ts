import { DIRECTIONS, type Direction, OPPOSITE } from "../../../../engine/direction.ts";
import { pick } from "../../../../engine/random.ts";
import { neighbour } from "../grid.ts";
import { isFree, isInland } from "../items.ts";
import { FREE, FRUIT, type Fruit, type SnakeState } from "../state.ts";
import type { Twist } from "./twist.ts";

/** Goes on, or bounces back, or slips out sideways when it is blocked at both ends. */
function flee(state: SnakeState, fruit: Fruit, drift: Direction): void {
  for (const way of [drift, OPPOSITE[drift], ...DIRECTIONS]) {
    const cell = neighbour(state, fruit.cell, way);
    if (cell === null || !isFree(state, cell) || !isInland(state, cell)) continue;
    state.holds[fruit.cell] = FREE;
    state.holds[cell] = FRUIT;
    Object.assign(fruit, { cell, drift: way, moved: true });
    return;
  }
}

/** Fruit moves one cell every second step. */
export const runaway: Twist = {
  afterStep(state) {
    for (const fruit of state.fruit) {
      fruit.moved = false;
      if (!fruit.drift) fruit.drift = pick(state.random, DIRECTIONS);
      else if (state.tick % 2 === 0) flee(state, fruit, fruit.drift);
    }
  },
};
