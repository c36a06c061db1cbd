import type { VNode } from "preact";
import { readHistory } from "../../../../storage/history.ts";
import { Choices } from "../../../../ui/components/choices.tsx";
import { useApp, useStored, useWords } from "../../../../ui/hooks.ts";
import { messages as names } from "../../messages.ts";
import { titleOf } from "../../options.ts";
import { type BuiltInMaze, MAZES } from "../../rules/mazes.ts";
import { emptyDraft } from "../editor/drafting.ts";
import { Fold } from "../fold.tsx";
import { messages, starTargets } from "../messages.ts";
import type { PickerProps } from "../twist-picker.tsx";
import { Thumbnail } from "./picture.tsx";
import { useSavedMazes } from "./saved.ts";
import { Stars } from "./star-result.tsx";
import { starsOf } from "./stars.ts";

const OPEN_BOARD = emptyDraft({ width: 16, height: 16 });

function MazeChoices({ config: { maze }, onChange }: PickerProps): VNode {
  const { connection, runs } = useApp();
  const { t, number } = useWords();
  const results = useStored(() => readHistory(connection, runs), [])?.results ?? [];
  const saved = useSavedMazes();
  const builtIn = (text: string | undefined): BuiltInMaze | undefined =>
    MAZES.find((other) => other.maze === text);
  // The last is one that came in a link.
  const mazes = new Set([...MAZES.map((other) => other.maze), ...saved, ...(maze ? [maze] : [])]);
  const choices = [...mazes].map((text) => {
    const known = builtIn(text);
    const label = (
      <>
        <Thumbnail maze={text} />
        <bdi>{t(titleOf(text))}</bdi>
        {known && <Stars count={starsOf(known, results)} />}
      </>
    );
    return { value: text, label };
  });
  const targets = builtIn(maze)?.stars;
  const none = {
    value: "",
    label: (
      <>
        <Thumbnail maze={OPEN_BOARD} />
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
