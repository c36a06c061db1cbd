import { clearCell, extrasOf, growExtra } from "../items.ts";
import { START_LENGTH } from "../layout.ts";
import type { Extra, SnakeState } from "../state.ts";
import type { Twist } from "./twist.ts";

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
    const isLongest = snake.length > START_LENGTH + state.beetleFruit;
    if (state.tables.beetleCounts === "growth" && !isLongest) return;
    state.beetleFruit += 1;
    if (state.beetleFruit % EVERY === 0) growExtra(state, "bonus");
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
