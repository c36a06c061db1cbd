import type { Earned } from "../../../game/game.ts";
import type { Progress } from "../../../game/levels.ts";
import { starsEarned } from "../rules/journey/goal.ts";
import { gridOf } from "../rules/maze-text.ts";
import type { BuiltInMaze } from "../rules/mazes.ts";
import { earnsStars, starsAt, targetsOfGrid } from "../rules/stars.ts";
import type { SnakeState } from "../rules/state.ts";
import { earnedInLevel } from "./journey-progress.ts";

/** `maze:GRID` is the best score in a maze. */
export const MAZE_PREFIX = "maze:";

export function mazeKey(maze: string): string {
  return MAZE_PREFIX + gridOf(maze);
}

/** The scores that earn stars under a key of the player's progress. */
export function targetsOf(key: string): BuiltInMaze["stars"] | undefined {
  return key.startsWith(MAZE_PREFIX) ? targetsOfGrid(Number(key.slice(MAZE_PREFIX.length))) : undefined;
}

/** The stars of each built-in maze that has been played. */
export function mazeStarsIn(progress: Progress): number[] {
  return [...progress].flatMap(([key, score]) => {
    const targets = targetsOf(key);
    return targets ? starsAt(targets, score) : [];
  });
}

export function earned(state: SnakeState): Earned {
  const { config, score, outcome } = state;
  if (config.mode === "journey")
    return outcome === "won" ? earnedInLevel(config.level, score, starsEarned(state)) : {};
  return config.maze && earnsStars(config) ? { [mazeKey(config.maze)]: score } : {};
}
