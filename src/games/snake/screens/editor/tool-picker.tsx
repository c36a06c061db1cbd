import type { VNode } from "preact";
import { useTranslator } from "../../../../app/hooks.ts";
import type { Message } from "../../../../engine/message.ts";
import type { Illustration } from "../../../../game/view.ts";
import { Choices } from "../../../../ui/components/choices.tsx";
import { Icon } from "../../../../ui/components/icon.tsx";
import { PictureBox } from "../../../../ui/components/tile.tsx";
import { mazePicture } from "../../view/illustrations.ts";
import { emptyDraft, painted, TOOLS, type Tool } from "../mazes/drafts.ts";

const BLANK = emptyDraft({ width: 8, height: 8 });
/** A tool's picture is what it paints in this cell of a blank maze, with a little of the ground around. */
const SAMPLE = [5, 1] as const;
const SIDE = 1.45;
const ERASER = "M9 20l-5-5a2 2 0 010-3l8-8a2 2 0 013 0l5 5a2 2 0 010 3l-8 8zm-1-12l8 8m-4 4h9";

function pictureOf(tool: Tool): Illustration {
  const maze = mazePicture(painted(BLANK, tool, [SAMPLE]));
  return {
    width: SIDE,
    height: SIDE,
    draw(surface) {
      surface.context.translate((SIDE - 1) / 2 - SAMPLE[0], (SIDE - 1) / 2 - SAMPLE[1]);
      maze.draw(surface);
    },
  };
}

const PICTURES = TOOLS.map((value) => ({ value, picture: pictureOf(value) }));

export function toolName(tool: Tool): Message {
  const isPlain =
    tool === "wall" || tool === "erase" || tool === "start" || tool === "fruit" || tool === "poison";
  return isPlain ? `editor.${tool}` : `snake.piece.${tool}`;
}

export function ToolPicker({ tool, onChange }: { tool: Tool; onChange: (tool: Tool) => void }): VNode {
  const { t } = useTranslator();
  const choices = PICTURES.map(({ value, picture }) => ({
    value,
    label: (
      <>
        <PictureBox picture={picture} />
        {value === "erase" && <Icon path={ERASER} />}
        <span class="unseen">{t(toolName(value))}</span>
      </>
    ),
  }));
  const note = (
    <>
      <b>{t(toolName(tool))}</b> {t(`editor.hint.${tool}`)}
    </>
  );
  return (
    <Choices
      legend={t("editor.tool")}
      hidesLegend
      note={note}
      class="tiles editor-tools"
      choices={choices}
      value={tool}
      onChange={onChange}
    />
  );
}
