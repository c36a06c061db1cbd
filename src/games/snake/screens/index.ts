import type { GameScreens } from "../../../game/screens.ts";
import {
  ARENA_PATH,
  AUTOPILOT_PATH,
  CALENDAR_PATH,
  DAILY_PATH,
  EDITOR_PATH,
  JOURNEY_PATH,
  SHARED_MAZE_PATH,
  TOGETHER_PATH,
} from "../definition/paths.ts";
import type { SnakeConfig } from "../rules/choices.ts";
import type { SnakeState } from "../rules/state.ts";
import { resultLink, sequel } from "./arena/next-steps.ts";
import { Result } from "./result.tsx";

export const screens: GameScreens<SnakeConfig, SnakeState> = {
  slotNames: {
    [JOURNEY_PATH]: "map.journey",
    [ARENA_PATH]: "snake.mode.arena.name",
    [TOGETHER_PATH]: "arena.together",
    [SHARED_MAZE_PATH]: "snake.sharedMaze",
    [AUTOPILOT_PATH]: "snake.takenOver",
  },
  async setup() {
    const [{ Setup }, { LevelSetup }, { complete }] = await Promise.all([
      import("./setup/setup.tsx"),
      import("./journey/level-setup.tsx"),
      import("./arena/choices.ts"),
    ]);
    return { Setup, LevelSetup, complete };
  },
  Result,
  sequel,
  resultLink,
  settingsMerger: async () => (await import("./mazes/merge.ts")).mazeMerger,
  routes: {
    [ARENA_PATH]: async () => (await import("./arena/arena-screens.tsx")).QuickArena,
    [TOGETHER_PATH]: async () => (await import("./arena/arena-screens.tsx")).TogetherScreen,
    [DAILY_PATH]: async () => (await import("./daily/daily-screen.tsx")).DailyScreen,
    [CALENDAR_PATH]: async () => (await import("./daily/daily-screen.tsx")).DailyScreen,
    [JOURNEY_PATH]: async () => (await import("./journey/journey-screen.tsx")).JourneyScreen,
    [EDITOR_PATH]: async () => (await import("./editor/editor-screen.tsx")).EditorScreen,
    [SHARED_MAZE_PATH]: async () => (await import("./mazes/shared-maze-screen.tsx")).SharedMazeScreen,
    [AUTOPILOT_PATH]: async () => (await import("./autopilot-screen.tsx")).AutopilotScreen,
  },
};
