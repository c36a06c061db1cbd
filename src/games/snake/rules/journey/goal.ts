import { piecesOf } from "../board.ts";
import { isSlowPace } from "../choices.ts";
import type { LevelRun, SnakeState } from "../state.ts";
import { BOSSES } from "./bosses.ts";
import { levelOf } from "./layout.ts";

/** Whether a level has been finished, finished with the golden fruit, and finished within par. */
export type LevelStars = readonly [finish: boolean, golden: boolean, par: boolean];

/** How much must be done to open the exit: fruit eaten, or a boss's contest won. */
export function goalOf(number: number): number {
  const { boss, fruit, twists, layout } = levelOf(number);
  if (boss) return BOSSES[boss].goal;
  const pads = layout.pieces.filter(({ kind }) => kind === "pad");
  return fruit.length / (twists?.includes("portals") ? 2 : 1) + pads.length;
}

/** How much of the goal has been done. */
export function progressOf({ eaten }: SnakeState, run: LevelRun): number {
  const { boss } = levelOf(run.number);
  return Math.min(goalOf(run.number), boss && !BOSSES[boss].countsFruit ? run.hits : eaten);
}

/** The stars that a run would earn if it ended now, in the exit. */
export function starsInHand(state: SnakeState): LevelStars {
  const { config, level } = state;
  if (!level) return [false, false, false];
  const isFullPace = !isSlowPace(config);
  return [
    true,
    isFullPace && piecesOf(state, "golden").length === 0,
    isFullPace && level.moves <= levelOf(level.number).par,
  ];
}

export function starsEarned(state: SnakeState): LevelStars {
  return state.outcome === "won" ? starsInHand(state) : [false, false, false];
}
