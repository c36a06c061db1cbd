import type { VNode } from "preact";
import type { Game, GameScreens } from "../../../kit/game.ts";
import { useWords } from "../../../ui/hooks.ts";
import { BOARDS } from "../options.ts";
import type { SnakeConfig } from "../rules/choices.ts";
import { AutopilotScreen } from "./autopilot-screen.tsx";
import { DailyScreen, DailyStrip } from "./daily/daily-screen.tsx";
import { EditorScreen } from "./editor/editor-screen.tsx";
import { MazeLinkScreen } from "./mazes/maze-link.tsx";
import { MazePicker } from "./mazes/maze-picker.tsx";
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

export function screensOf(game: Game): GameScreens<SnakeConfig> {
  return {
    Home: DailyStrip,
    Setup,
    Result: StarResult,
    routes: new Map([
      ["daily", () => <DailyScreen game={game} />],
      ["editor", ({ query }) => <EditorScreen game={game} query={query} />],
      ["maze", MazeLinkScreen],
      ["autopilot", ({ query }) => <AutopilotScreen game={game} query={query} />],
    ]),
  };
}
