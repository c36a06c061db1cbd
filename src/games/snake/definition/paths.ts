// The paths of Snake's own screens. Each is also the slot that its runs wait in, so that none ends the player's own.

export const JOURNEY_PATH = "journey";
export const DAILY_PATH = "daily";
/** The challenges of past days. */
export const CALENDAR_PATH = "calendar";
/** The Arena that Home's tile plays. */
export const ARENA_PATH = "arena";
/** The Arena for several people. */
export const TOGETHER_PATH = "together";
export const EDITOR_PATH = "editor";
export const SHARED_MAZE_PATH = "maze";
export const AUTOPILOT_PATH = "autopilot";
