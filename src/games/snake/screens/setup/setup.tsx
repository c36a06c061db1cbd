import type { VNode } from "preact";
import { useTranslator } from "../../../../app/hooks.ts";
import type { SetupProps } from "../../../../game/screens.ts";
import type { Illustration } from "../../../../game/view.ts";
import { Choices } from "../../../../ui/components/choices.tsx";
import { ICONS, Icon } from "../../../../ui/components/icon.tsx";
import { Picker } from "../../../../ui/components/picker.tsx";
import { PictureBox, Poster } from "../../../../ui/components/tile.tsx";
import { TOGETHER_PATH } from "../../definition/paths.ts";
import { TOGETHER_PICTURE } from "../../definition/tiles.ts";
import { FRUIT_COUNTS, type FreeConfig } from "../../rules/choices.ts";
import type { Point } from "../../rules/grid.ts";
import { stage } from "../../view/illustrations.ts";
import { MazePicker } from "../mazes/maze-picker.tsx";
import { BoardPicker } from "./board-picker.tsx";
import { TwistPicker } from "./twist-picker.tsx";
import { WorldPicker } from "./world-picker.tsx";
import "./setup.css";

const FRUIT_PLACES: readonly Point[] = [
  [1, 1],
  [2, 0],
  [0, 2],
  [0, 0],
  [2, 2],
];

/** The snake lies outside the picture. */
function fruitPicture(count: number): Illustration {
  return { ...stage({ size: [8, 3], snake: [5, 1, "rr"], fruit: FRUIT_PLACES.slice(0, count) }), width: 3 };
}

const FRUIT_PICTURES = new Map(
  FRUIT_COUNTS.map((count): [number, Illustration] => [count, fruitPicture(count)]),
);

function FruitPicker({ config: { fruit }, onChange }: SetupProps<FreeConfig>): VNode {
  const { t, number } = useTranslator();
  const chosen = FRUIT_PICTURES.get(fruit);
  const choices = [...FRUIT_PICTURES].map(([value, picture]) => ({
    value,
    label: (
      <>
        <PictureBox picture={picture} />
        <b>{t("snake.fruitCount", { count: value })}</b>
      </>
    ),
  }));
  return (
    <Picker
      title={t("snake.fruit")}
      value={number(fruit)}
      picture={chosen && <PictureBox picture={chosen} />}
    >
      <Choices
        legend={t("snake.fruitAtOnce")}
        note={t("snake.fruitAtOnce")}
        class="tiles fruit-counts"
        choices={choices}
        value={fruit}
        onChange={(count) => onChange({ fruit: count })}
      />
    </Picker>
  );
}

/** What Snake adds to the set-up screen. */
export function Setup(props: SetupProps<FreeConfig>): VNode {
  const { t } = useTranslator();
  const isArena = props.config.mode === "arena";
  return (
    <>
      {isArena && (
        // The choices are kept for the next screen, those of a link too.
        <a class="button together" href={`#/${TOGETHER_PATH}`} onClick={() => props.onChange({})}>
          <Poster picture={TOGETHER_PICTURE} />
          <span>
            <b>{t("arena.together")}</b> <small>{t("seats.invitation")}</small>
          </span>
          <Icon path={ICONS.next} />
        </a>
      )}
      <TwistPicker {...props} />
      <div class="pickers">
        <WorldPicker />
        <BoardPicker {...props} />
        <MazePicker {...props} />
        {!isArena && <FruitPicker {...props} />}
      </div>
    </>
  );
}
