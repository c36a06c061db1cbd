import type { VNode } from "preact";
import { ConfirmButton } from "../../../../ui/components/confirm.tsx";
import { Section } from "../../../../ui/components/section.tsx";
import { useApp, useWords } from "../../../../ui/hooks.ts";
import { titleOf } from "../../options.ts";
import { Thumbnail } from "../mazes/picture.tsx";
import { setSaved } from "../mazes/saved.ts";
import { messages, removeQuestion } from "./messages.ts";

export function OwnMazes({
  mazes,
  onEdit,
}: {
  mazes: readonly string[];
  onEdit: (maze: string) => void;
}): VNode {
  const { settings } = useApp();
  const { t } = useWords();
  return (
    <Section title={t(messages.own)}>
      {mazes.map((maze) => (
        <div key={maze} class="own-maze">
          <Thumbnail maze={maze} />
          <h3>
            <bdi>{t(titleOf(maze))}</bdi>
          </h3>
          <div class="row">
            <a class="button" href={`#/snake?${new URLSearchParams({ maze })}`}>
              {t(messages.play)}
            </a>
            <button type="button" class="button" onClick={() => onEdit(maze)}>
              {t(messages.edit)}
            </button>
            <ConfirmButton
              label={t(messages.remove)}
              question={t(removeQuestion(t(titleOf(maze))))}
              onConfirm={() => setSaved(settings, maze, false)}
            />
          </div>
        </div>
      ))}
    </Section>
  );
}
