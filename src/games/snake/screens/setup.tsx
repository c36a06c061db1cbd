import type { VNode } from "preact";
import { useTranslator } from "../../../app/hooks.ts";
import type { SetupProps } from "../../../game/game.ts";
import { BOARDS } from "../definition/options.ts";
import type { SnakeConfig } from "../rules/choices.ts";
import { MazePicker } from "./mazes/maze-picker.tsx";
import { TwistPicker } from "./twist-picker.tsx";

/** What Snake adds to the set-up screen. */
export function Setup(props: SetupProps<SnakeConfig>): VNode {
  const { t } = useTranslator();
  const { mode, board } = props.config;
  return (
    <>
      <TwistPicker {...props} />
      <MazePicker {...props} />
      {mode === "classic" && board && BOARDS.includes(board) && (
        <a class="button quiet" href={`#/autopilot?board=${board}`}>
          {t("snake.autopilot")}
        </a>
      )}
    </>
  );
}
