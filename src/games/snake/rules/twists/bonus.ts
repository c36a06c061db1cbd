import { clearCell, extrasOf } from "../items.ts";
import { START_LENGTH } from "../layout.ts";
import { growExtra } from "../placement.ts";
import type { Extra, SnakeState } from "../state.ts";
import type { Twist } from "./twist.ts";

declare module "../state.ts" {
  interface TwistMemory {
    /** How many fruit have counted towards a beetle. */
    beetleFruit?: number;
  }
}

const EVERY = 5;
export const BEETLE_STEPS = 20;
const POINTS_PER_STEP = 5;

export function stepsLeft({ tick }: SnakeState, { bornAt }: Extra): number {
  return bornAt + BEETLE_STEPS - tick;
}

/** Every fifth fruit brings a beetle, which is worth less with each step and adds no length. */
export const bonus: Twist = {
  soloOnly: true,

  ate(state, snake) {
    const counted = state.memory.beetleFruit ?? 0;
    const isLongest = snake.length > START_LENGTH + counted;
    if (state.tables.beetleCounts === "growth" && !isLongest) return;
    state.memory.beetleFruit = counted + 1;
    if ((counted + 1) % EVERY === 0) growExtra(state, "bonus");
  },

  /** It is worth what the board showed before this step. */
  ateExtra(state, _snake, beetle) {
    state.score += POINTS_PER_STEP * (stepsLeft(state, beetle) + 1);
  },

  afterStep(state) {
    for (const beetle of extrasOf(state, "bonus"))
      if (stepsLeft(state, beetle) <= 0) clearCell(state, beetle.cell);
  },
};
