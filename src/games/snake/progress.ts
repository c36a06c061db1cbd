import type { Earned } from "../../kit/game.ts";
import { gridOf } from "./options.ts";
import type { SnakeConfig } from "./rules/choices.ts";
import type { SnakeState } from "./rules/state.ts";

// Snake's progress is the best score of each daily challenge, by its date, and of each maze, by its grid.

export const DAY_PREFIX = "day:";
export const MAZE_PREFIX = "maze:";

export function mazeKey(maze: string): string {
  return MAZE_PREFIX + gridOf(maze);
}

/** Any speed earns stars, but only alone, with one fruit and no twists, since some make scoring easy. */
function earnsStars({ mode, fruit, twists }: SnakeConfig): boolean {
  return mode !== "duel" && fruit === 1 && twists.length === 0;
}

export function earned({ config, score }: SnakeState, day: string | undefined): Earned {
  return {
    ...(day && { [DAY_PREFIX + day]: score }),
    ...(config.maze && earnsStars(config) && { [mazeKey(config.maze)]: score }),
  };
}
