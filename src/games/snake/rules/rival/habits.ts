import type { Habit } from "../arena/cast.ts";
import { type Cell, cellsAhead, edgeGap, stepsBetween } from "../grid.ts";
import { headOf, type Snake, stepsToNearestHead } from "../snake.ts";
import type { SnakeState } from "../state.ts";

/** What a rival wants of the coming step, once it is safe. */
export interface Wish {
  /** It heads for the nearest of these. */
  readonly goals: readonly Cell[];
  /** What it would give, in steps nearer to a goal, to keep out of a cell. */
  readonly dislike?: (cell: Cell) => number;
}

export interface Situation {
  readonly state: SnakeState;
  readonly me: Snake;
  readonly others: readonly Snake[];
  /** The fruit that the wall is not about to take. */
  readonly fruit: readonly Cell[];
  /** The outermost ring that is neither wall nor warned of. */
  readonly rim: number;
  /** How many cells straight ahead of a snake it leaves free. */
  berthOf(other: Snake): number;
}

/** A hunter that is at least `length` long goes for a head within `range` steps, aiming `lead` cells ahead of it. */
const HUNT = { length: 5, range: 10, lead: 3 } as const;
/** A coward runs from any head within this many steps. */
const FRIGHT = 7;
/** A wall-hugger leaves the wall only for fruit that is within this many cells of it, and one step more of its head. */
const SALLY = 4;

/** The cells straight ahead of a snake, as far as the edge. */
export function laneOf(state: SnakeState, snake: Snake, length: number): Cell[] {
  return cellsAhead(state, headOf(snake), snake.heading, length);
}

export const WISHES: Readonly<Record<Habit, (situation: Situation) => Wish>> = {
  glutton: ({ fruit }) => ({ goals: fruit }),

  hunter({ state, me, others, fruit, rim, berthOf }) {
    const ambushes = others
      .filter((other) => stepsBetween(state, headOf(me), headOf(other)) <= HUNT.range)
      .flatMap((prey) => laneOf(state, prey, Math.max(HUNT.lead, berthOf(prey) + 1)).slice(-1))
      .filter((cell) => edgeGap(state, cell) >= rim);
    return { goals: me.length >= HUNT.length && ambushes.length > 0 ? ambushes : fruit };
  },

  coward: ({ state, me, others, fruit }) => ({
    goals: fruit.filter(
      (cell) => stepsBetween(state, headOf(me), cell) < stepsToNearestHead(state, others, cell),
    ),
    dislike: (cell) => 3 * Math.max(0, FRIGHT - stepsToNearestHead(state, others, cell)),
  }),

  hugger({ state, me, fruit, rim }) {
    const goals = fruit.filter(
      (cell) => edgeGap(state, cell) - rim <= SALLY && stepsBetween(state, headOf(me), cell) <= SALLY + 1,
    );
    return goals.length > 0
      ? { goals }
      : { goals, dislike: (cell) => 2 * Math.abs(edgeGap(state, cell) - rim) };
  },
};
