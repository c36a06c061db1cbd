import type { VNode } from "preact";
import { useTranslator } from "../../../app/hooks.ts";
import { useWaitingRun } from "../../../app/runs.ts";
import type { GameScreens } from "../../../game/game.ts";
import { WaitingStrip } from "../../../ui/components/waiting-strip.tsx";
import { SLOTS } from "../definition/options.ts";
import type { SnakeConfig } from "../rules/choices.ts";
import { DailyStrip } from "./daily/daily-strip.tsx";
import { StarResult } from "./mazes/stars.tsx";

function Home(): VNode {
  const { t } = useTranslator();
  const [maze, takenOver] = [useWaitingRun(SLOTS.sharedMaze), useWaitingRun(SLOTS.takeOver)];
  return (
    <>
      {maze && <WaitingStrip name={t("snake.sharedMaze")} run={maze} />}
      {takenOver && <WaitingStrip name={t("snake.takenOver")} run={takenOver} />}
      <DailyStrip />
    </>
  );
}

export const screens: GameScreens<SnakeConfig> = {
  Home,
  setup: () => import("./setup.tsx"),
  Result: StarResult,
  settingsMerger: async () => (await import("./mazes/merge.ts")).mazeMerger,
  routes: {
    daily: async () => (await import("./daily/daily-screen.tsx")).DailyScreen,
    editor: async () => (await import("./editor/editor-screen.tsx")).EditorScreen,
    maze: async () => (await import("./mazes/shared-maze-screen.tsx")).SharedMazeScreen,
    autopilot: async () => (await import("./autopilot-screen.tsx")).AutopilotScreen,
  },
};
