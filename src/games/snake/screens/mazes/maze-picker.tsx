import type { VNode } from "preact";
import { useApp } from "../../../../app/app.ts";
import { numbered } from "../../../../app/format.ts";
import { useStored, useTranslator } from "../../../../app/hooks.ts";
import { parse, passes } from "../../../../engine/bad-input.ts";
import type { SetupProps } from "../../../../game/screens.ts";
import { Choices } from "../../../../ui/components/choices.tsx";
import { Picker } from "../../../../ui/components/picker.tsx";
import { mazeTitle } from "../../definition/describe.ts";
import { MAZE_PREFIX, mazeKey, targetsOf } from "../../definition/progress.ts";
import type { FreeConfig } from "../../rules/choices.ts";
import { configSchema } from "../../rules/config.ts";
import { MAZES } from "../../rules/mazes.ts";
import { starsAt } from "../../rules/stars.ts";
import { BLANK_DRAFT } from "./editor-state.ts";
import { useSavedMazes } from "./saved.ts";
import { Stars } from "./stars.tsx";
import { Thumbnail } from "./thumbnail.tsx";
import "./maze-picker.css";

function MazeChoices({ config, onChange }: SetupProps<FreeConfig>): VNode {
  const { maze, mode } = config;
  const { runs } = useApp();
  const { t } = useTranslator();
  const progress = useStored(() => runs.progress(MAZE_PREFIX), []);
  const saved = useSavedMazes().map(({ text }) => text);
  // The last is one that came in a link.
  const mazes = [...new Set([...MAZES.map((other) => other.maze), ...saved, ...(maze ? [maze] : [])])];
  const titles = numbered(mazes.map((text) => t(mazeTitle(text))));
  const choices = mazes.map((text, index) => {
    const key = mazeKey(text);
    const targets = targetsOf(key);
    const disabled =
      mode === "arena" && !passes(() => parse(configSchema, { ...config, maze: text }, "config"));
    const label = (
      <>
        <Thumbnail maze={text} />
        <bdi>{titles[index]}</bdi>
        {disabled && <small>{t("arena.noRoom")}</small>}
        {targets && mode !== "arena" && <Stars count={starsAt(targets, progress?.get(key) ?? 0)} />}
      </>
    );
    return { value: text, label, disabled };
  });
  const targets = maze && mode !== "duel" && mode !== "arena" && targetsOf(mazeKey(maze));
  const none = {
    value: "",
    label: (
      <>
        <Thumbnail maze={BLANK_DRAFT} />
        {t("snake.none")}
      </>
    ),
  };
  return (
    <>
      {targets && (
        <small>{t("snake.starTargets", { one: targets[0], two: targets[1], three: targets[2] })}</small>
      )}
      <Choices
        legend={t("snake.maze")}
        class="tiles"
        choices={[none, ...choices]}
        value={maze ?? ""}
        onChange={(text) => onChange({ maze: text || undefined })}
      />
      <div class="row">
        <a class="button" href="#/editor">
          {t("snake.editor")}
        </a>
        {maze && (
          <a class="button" href={`#/editor?${new URLSearchParams({ maze })}`}>
            {t("snake.editThis")}
          </a>
        )}
      </div>
    </>
  );
}

export function MazePicker(props: SetupProps<FreeConfig>): VNode {
  const { t } = useTranslator();
  const { maze } = props.config;
  return (
    <Picker
      title={t("snake.maze")}
      value={t(maze ? mazeTitle(maze) : "snake.none")}
      picture={<Thumbnail maze={maze ?? BLANK_DRAFT} />}
    >
      <MazeChoices {...props} />
    </Picker>
  );
}
