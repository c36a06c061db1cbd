import { message } from "../../../engine/message.ts";
import type { Daily } from "../../../game/daily.ts";
import type { Earned } from "../../../game/game.ts";
import { dailyChallenge } from "../rules/daily.ts";
import { starsEarned } from "../rules/journey/goal.ts";
import { gridOf } from "../rules/maze-text.ts";
import type { BuiltInMaze } from "../rules/mazes.ts";
import { earnsStars, targetsOfGrid } from "../rules/stars.ts";
import type { SnakeState } from "../rules/state.ts";
import { earnedInLevel } from "./journey-progress.ts";
import { DAILY_PATH, DAY_PREFIX, MAZE_PREFIX } from "./progress-keys.ts";

export function mazeKey(maze: string): string {
  return MAZE_PREFIX + gridOf(maze);
}

/** The scores that earn stars under a key of the player's progress. */
export function targetsOf(key: string): BuiltInMaze["stars"] | undefined {
  return key.startsWith(MAZE_PREFIX) ? targetsOfGrid(Number(key.slice(MAZE_PREFIX.length))) : undefined;
}

export function earned(state: SnakeState, day: string | undefined): Earned {
  const { config, score, outcome } = state;
  if (config.mode === "journey")
    return outcome === "won" ? earnedInLevel(config.level, score, starsEarned(state)) : {};
  return {
    ...(day && { [DAY_PREFIX + day]: score }),
    ...(config.maze && earnsStars(config) && { [mazeKey(config.maze)]: score }),
  };
}

export const daily: Daily = {
  path: DAILY_PATH,
  title: "snake.daily",
  nameOf: (day) => message("daily.name", { day }),
  originOf: dailyChallenge,
};
