// Snake's progress is the best score of each daily challenge, by its date, and of each maze, by its grid.

export const DAY_PREFIX = "day:";
export const MAZE_PREFIX = "maze:";

/** The path of the daily challenge's screen, and the slot that its runs wait in. */
export const DAILY_PATH = "daily";
