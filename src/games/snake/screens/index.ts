import type { GameScreens } from "../../../game/game.ts";
import { SLOTS } from "../definition/options.ts";
import type { SnakeConfig } from "../rules/choices.ts";
import { StarResult } from "./mazes/stars.tsx";

export const screens: GameScreens<SnakeConfig> = {
  slotNames: { [SLOTS.sharedMaze]: "snake.sharedMaze", [SLOTS.takeOver]: "snake.takenOver" },
  setup: () => import("./setup/setup.tsx"),
  Result: StarResult,
  settingsMerger: async () => (await import("./mazes/merge.ts")).mazeMerger,
  routes: {
    daily: async () => (await import("./daily/daily-screen.tsx")).DailyScreen,
    journey: async () => (await import("./journey/journey-screen.tsx")).JourneyScreen,
    editor: async () => (await import("./editor/editor-screen.tsx")).EditorScreen,
    maze: async () => (await import("./mazes/shared-maze-screen.tsx")).SharedMazeScreen,
    autopilot: async () => (await import("./autopilot-screen.tsx")).AutopilotScreen,
  },
};
