import type { VNode } from "preact";
import { useTranslator } from "../../../../app/hooks.ts";
import type { Illustration } from "../../../../game/view.ts";
import { Choices } from "../../../../ui/components/choices.tsx";
import { PictureBox } from "../../../../ui/components/tile.tsx";
import { mazePicture } from "../../view/illustrations.ts";
import { TOOLS, type Tool } from "../mazes/drafts.ts";

/** A maze with one of each thing. A tool's picture is a strip of it, one row high. */
const SAMPLER = mazePicture(
  ["........", ".##.....", "........", "...o....", "........", "...>....", "........", "........"].join("\n"),
);
const STRIP_CENTRES: Readonly<Record<Tool, readonly [x: number, y: number]>> = {
  wall: [2, 1.5],
  fruit: [3.5, 3.5],
  start: [3, 5.5],
  erase: [6.5, 3.5],
};
const [WIDTH, HEIGHT] = [2.8, 1.6];

function pictureOf(tool: Tool): Illustration {
  const [x, y] = STRIP_CENTRES[tool];
  return {
    width: WIDTH,
    height: HEIGHT,
    draw(surface) {
      surface.context.translate(WIDTH / 2 - x, HEIGHT / 2 - y);
      SAMPLER.draw(surface);
    },
  };
}

const PICTURES = TOOLS.map((value) => ({ value, picture: pictureOf(value) }));

export function ToolPicker({ tool, onChange }: { tool: Tool; onChange: (tool: Tool) => void }): VNode {
  const { t } = useTranslator();
  const choices = PICTURES.map(({ value, picture }) => ({
    value,
    label: (
      <>
        <PictureBox picture={picture} />
        <b>{t(`editor.${value}`)}</b>
      </>
    ),
  }));
  return (
    <Choices
      legend={t("editor.tool")}
      class="tiles editor-tools"
      choices={choices}
      value={tool}
      onChange={onChange}
    />
  );
}
