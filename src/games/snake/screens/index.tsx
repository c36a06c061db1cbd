import type { VNode } from "preact";
import { useTranslator } from "../../../app/hooks.ts";
import type { GameScreens } from "../../../game/game.ts";
import { LinkTile } from "../../../ui/components/tile.tsx";
import { SLOTS } from "../definition/options.ts";
import { EDITOR_PICTURE } from "../definition/tiles.ts";
import type { SnakeConfig } from "../rules/choices.ts";
import { DailyTile } from "./daily/daily-tile.tsx";
import { StarResult } from "./mazes/stars.tsx";

function Tiles(): VNode {
  const { t } = useTranslator();
  return (
    <>
      <DailyTile />
      <LinkTile
        href="#/editor"
        title={t("snake.editor")}
        note={t("snake.editorNote")}
        picture={EDITOR_PICTURE}
      />
    </>
  );
}

export const screens: GameScreens<SnakeConfig> = {
  Tiles,
  slotNames: { [SLOTS.sharedMaze]: "snake.sharedMaze", [SLOTS.takeOver]: "snake.takenOver" },
  setup: () => import("./setup/setup.tsx"),
  Result: StarResult,
  settingsMerger: async () => (await import("./mazes/merge.ts")).mazeMerger,
  routes: {
    daily: async () => (await import("./daily/daily-screen.tsx")).DailyScreen,
    editor: async () => (await import("./editor/editor-screen.tsx")).EditorScreen,
    maze: async () => (await import("./mazes/shared-maze-screen.tsx")).SharedMazeScreen,
    autopilot: async () => (await import("./autopilot-screen.tsx")).AutopilotScreen,
  },
};
