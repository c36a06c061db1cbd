import type { FunctionComponent, VNode } from "preact";
import type { Game, GameScreens } from "../../../kit/game.ts";
import { WaitingStrip } from "../../../ui/home/waiting-strip.tsx";
import { useWords } from "../../../ui/hooks.ts";
import { useWaitingRun } from "../../../ui/play/waiting-run.ts";
import { BOARDS } from "../options.ts";
import type { SnakeConfig } from "../rules/choices.ts";
import { AutopilotScreen, TAKE_OVER_SLOT } from "./autopilot-screen.tsx";
import { DailyScreen, DailyStrip } from "./daily/daily-screen.tsx";
import { EditorScreen } from "./editor/editor-screen.tsx";
import { MazeLinkScreen, SHARED_MAZE_SLOT } from "./mazes/maze-link.tsx";
import { MazePicker } from "./mazes/maze-picker.tsx";
import { mazeMerger } from "./mazes/merge.ts";
import { StarResult } from "./mazes/star-result.tsx";
import { messages } from "./messages.ts";
import { type PickerProps, TwistPicker } from "./twist-picker.tsx";
import "./screens.css";

// The root of all that Snake loads after first play.

export { help } from "./help.ts";

function Setup(props: PickerProps): VNode {
  const { t } = useWords();
  const { mode, board } = props.config;
  return (
    <>
      <TwistPicker {...props} />
      <MazePicker {...props} />
      {mode === "classic" && board && BOARDS.includes(board) && (
        <a class="button quiet" href={`#/autopilot?board=${board}`}>
          {t(messages.autopilot)}
        </a>
      )}
    </>
  );
}

function Home(): VNode {
  const { t } = useWords();
  const [maze, takenOver] = [useWaitingRun(SHARED_MAZE_SLOT), useWaitingRun(TAKE_OVER_SLOT)];
  return (
    <>
      {maze && <WaitingStrip name={t(messages.sharedMaze)} run={maze} />}
      {takenOver && <WaitingStrip name={t(messages.takenOver)} run={takenOver} />}
      <DailyStrip />
    </>
  );
}

export function screensOf(game: Game): GameScreens<SnakeConfig> {
  return {
    Home,
    Setup,
    Result: StarResult,
    settingsMerger: mazeMerger,
    routes: new Map<string, FunctionComponent<{ query: string }>>([
      ["daily", () => <DailyScreen game={game} />],
      ["editor", ({ query }) => <EditorScreen game={game} query={query} />],
      ["maze", ({ query }) => <MazeLinkScreen game={game} query={query} />],
      ["autopilot", ({ query }) => <AutopilotScreen game={game} query={query} />],
    ]),
  };
}
