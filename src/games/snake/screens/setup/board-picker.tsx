import type { VNode } from "preact";
import { useApp } from "../../../../app/app.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import type { SetupProps } from "../../../../game/screens.ts";
import { Choices } from "../../../../ui/components/choices.tsx";
import { Picker } from "../../../../ui/components/picker.tsx";
import { ARENA_BOARDS, BOARDS, boardName, boardSides } from "../../definition/boards.ts";
import { boardSize, type FreeConfig } from "../../rules/choices.ts";

/** An empty board, to scale with the others. */
function BoardShape({ board, offered }: { board: string; offered: readonly string[] }): VNode {
  const { ground, groundAlt } = useApp().look.value.theme.field;
  const [width, height] = boardSize(board);
  const side = Math.max(...offered.flatMap(boardSize), width, height);
  const style = {
    "--wide": width / side,
    "--high": height / side,
    "--ground": ground,
    "--ground-alt": groundAlt,
  };
  return <span class="board-shape" style={style} />;
}

/** Nothing, where a maze or the mode decides the board. */
export function BoardPicker({ config: { board, mode }, onChange }: SetupProps<FreeConfig>): VNode | null {
  const { t } = useTranslator();
  if (!board) return null;
  const offered = mode === "arena" ? ARENA_BOARDS : BOARDS;
  const choices = [...new Set([...offered, board])].map((value) => ({
    value,
    label: (
      <>
        <BoardShape board={value} offered={offered} />
        <b>{t(boardName(value))}</b> <small dir="ltr">{boardSides(value)}</small>
      </>
    ),
  }));
  return (
    <Picker
      title={t("snake.board")}
      value={t(boardName(board))}
      note={boardSides(board)}
      picture={<BoardShape board={board} offered={offered} />}
    >
      <Choices
        legend={t("snake.board")}
        class="tiles boards"
        choices={choices}
        value={board}
        onChange={(chosen) => onChange({ board: chosen })}
      />
      {mode === "classic" && BOARDS.includes(board) && (
        <a class="button" href={`#/autopilot?board=${board}`}>
          {t("snake.autopilot")}
        </a>
      )}
    </Picker>
  );
}
