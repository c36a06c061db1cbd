import type { VNode } from "preact";
import { Choices } from "../../../../ui/components/choices.tsx";
import { numbered } from "../../../../ui/format.ts";
import { useApp, useStored, useWords } from "../../../../ui/hooks.ts";
import { messages as names } from "../../messages.ts";
import { titleOf } from "../../options.ts";
import { MAZE_PREFIX, mazeKey } from "../../progress.ts";
import { MAZES } from "../../rules/mazes.ts";
import { BLANK_DRAFT } from "../editor/desk.ts";
import { Fold } from "../fold.tsx";
import { messages, starTargets } from "../messages.ts";
import type { PickerProps } from "../twist-picker.tsx";
import { Thumbnail } from "./picture.tsx";
import { Stars } from "./star-result.tsx";
import { starsAt, targetsOf } from "./stars.ts";
import { useSavedMazes } from "./use-saved-mazes.ts";

function MazeChoices({ config: { maze, mode }, onChange }: PickerProps): VNode {
  const { runs } = useApp();
  const { t, number } = useWords();
  const progress = useStored(() => runs.progress(MAZE_PREFIX), []);
  const saved = useSavedMazes().map(({ text }) => text);
  // The last is one that came in a link.
  const mazes = [...new Set([...MAZES.map((other) => other.maze), ...saved, ...(maze ? [maze] : [])])];
  const titles = numbered(mazes.map((text) => t(titleOf(text))));
  const choices = mazes.map((text, index) => {
    const key = mazeKey(text);
    const targets = targetsOf(key);
    const label = (
      <>
        <Thumbnail maze={text} />
        <bdi>{titles[index]}</bdi>
        {targets && <Stars count={starsAt(targets, progress?.get(key) ?? 0)} />}
      </>
    );
    return { value: text, label };
  });
  const targets = maze && mode !== "duel" && targetsOf(mazeKey(maze));
  const none = {
    value: "",
    label: (
      <>
        <Thumbnail maze={BLANK_DRAFT} />
        {t(messages.none)}
      </>
    ),
  };
  return (
    <>
      {targets && <small>{t(starTargets(targets.map(number)))}</small>}
      <Choices
        legend={t(names.maze)}
        class="tiles"
        choices={[none, ...choices]}
        value={maze ?? ""}
        onChange={(text) => onChange({ maze: text || undefined })}
      />
      <div class="row">
        <a class="button" href="#/editor">
          {t(messages.editor)}
        </a>
        {maze && (
          <a class="button" href={`#/editor?${new URLSearchParams({ maze })}`}>
            {t(messages.editThis)}
          </a>
        )}
      </div>
    </>
  );
}

export function MazePicker(props: PickerProps): VNode {
  const { t } = useWords();
  const { maze } = props.config;
  return (
    <Fold
      title={t(messages.mazes)}
      value={t(maze ? titleOf(maze) : messages.none)}
      picture={maze && <Thumbnail maze={maze} />}
    >
      <MazeChoices {...props} />
    </Fold>
  );
}
