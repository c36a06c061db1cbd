import { DIRECTIONS, type Direction, OPPOSITE } from "../../../../engine/direction.ts";
import { pick } from "../../../../engine/random.ts";
import { neighbour } from "../grid.ts";
import { looseFruit, moveFruit } from "../items.ts";
import { isFree, isInland } from "../placement.ts";
import type { Fruit, SnakeState } from "../state.ts";
import type { Twist } from "./twist.ts";

declare module "../state.ts" {
  interface TwistMemory {
    /** The way that each fruit is running, by its id. */
    drifts?: Record<number, Direction | undefined>;
  }
}

export function driftOf({ memory }: SnakeState, { id }: Fruit): Direction | undefined {
  return memory.drifts?.[id];
}

/** Goes on, or bounces back, or slips out sideways when it is blocked at both ends. Returns the way it now runs. */
function flee(state: SnakeState, fruit: Fruit, drift: Direction): Direction {
  for (const way of [drift, OPPOSITE[drift], ...DIRECTIONS]) {
    const cell = neighbour(state, fruit.cell, way);
    if (cell === null || !isFree(state, cell) || !isInland(state, cell)) continue;
    moveFruit(state, fruit, cell);
    return way;
  }
  return drift;
}

/** Fruit moves one cell every second step. */
export const runaway: Twist = {
  afterStep(state) {
    const drifts = looseFruit(state).map((fruit) => {
      const drift = driftOf(state, fruit);
      if (!drift) return [fruit.id, pick(state.random, DIRECTIONS)] as const;
      return [fruit.id, state.tick % 2 === 0 ? flee(state, fruit, drift) : drift] as const;
    });
    state.memory.drifts = Object.fromEntries(drifts);
  },
};
