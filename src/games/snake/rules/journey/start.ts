import type { JourneyConfig } from "../choices.ts";
import { putExtra } from "../items.ts";
import { start } from "../start.ts";
import type { SnakeState } from "../state.ts";
import { placeBoss } from "./boss-moves.ts";
import { BOSSES } from "./bosses.ts";
import { serveFruit } from "./fruit.ts";
import { levelOf } from "./layout.ts";

/** A level draws its random numbers from its own number, so it plays the same whatever the run's seed. */
export function startLevel(config: JourneyConfig, revision: number): SnakeState {
  const { lemons, boss, bossHead } = levelOf(config.level);
  const state = start(config, config.level, revision);
  // Its designer decides what is in reach.
  state.fruitCells.fill(1);
  state.level = {
    number: config.level,
    isMoving: false,
    moves: 0,
    served: 0,
    hits: 0,
    losses: 0,
    dazedUntil: 0,
  };
  for (const cell of lemons) putExtra(state, "sour", cell);
  if (boss && bossHead !== undefined)
    placeBoss(state, { head: bossHead, heading: "left" }, BOSSES[boss].length);
  serveFruit(state, state.level, () => undefined);
  return state;
}
