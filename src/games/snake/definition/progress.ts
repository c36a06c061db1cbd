import { message } from "../../../engine/message.ts";
import type { Daily } from "../../../game/daily.ts";
import type { Earned } from "../../../game/game.ts";
import type { SnakeConfig } from "../rules/choices.ts";
import { dailyChallenge } from "../rules/daily.ts";
import type { SnakeState } from "../rules/state.ts";
import { gridOf } from "./options.ts";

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

export const daily: Daily = {
  path: "daily",
  title: "snake.daily",
  nameOf: (day) => message("daily.name", { day }),
  originOf: dailyChallenge,
};
