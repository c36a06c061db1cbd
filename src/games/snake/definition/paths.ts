// Snake's progress is the best score of each daily challenge, by its date, of each maze, by its grid, and of each level.

export const DAY_PREFIX = "day:";
export const MAZE_PREFIX = "maze:";
export const LEVEL_PREFIX = "level:";

/** The path of the daily challenge's screen, and the slot that its runs wait in. */
export const DAILY_PATH = "daily";
/** The same, for the challenges of past days. */
export const CALENDAR_PATH = "calendar";
/** The same, for the Journey's map and its levels. */
export const JOURNEY_PATH = "journey";
/** The same, for the Arena that Home's tile plays. */
export const ARENA_PATH = "arena";
