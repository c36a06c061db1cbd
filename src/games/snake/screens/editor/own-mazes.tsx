import type { VNode } from "preact";
import { passes } from "../../../../engine/bad-input.ts";
import type { Game } from "../../../../kit/game.ts";
import { ConfirmButton } from "../../../../ui/components/confirm.tsx";
import { Section } from "../../../../ui/components/section.tsx";
import { numbered } from "../../../../ui/format.ts";
import { useApp, useWords } from "../../../../ui/hooks.ts";
import { configOf, currentChoices } from "../../../../ui/setup/choices.ts";
import { titleOf } from "../../options.ts";
import { Thumbnail } from "../mazes/picture.tsx";
import { type SavedMaze, SETUP, setMaze } from "../mazes/saved.ts";
import { messages, removeQuestion } from "./messages.ts";

interface Props {
  readonly game: Game;
  readonly mazes: readonly SavedMaze[];
  readonly onEdit: (text: string, id: string) => void;
}

export function OwnMazes({ game, mazes, onEdit }: Props): VNode {
  const { settings, router } = useApp();
  const { t } = useWords();
  const names = numbered(mazes.map(({ text }) => t(titleOf(text))));

  /** The rest of the set-up stays the player's, if the maze suits it. One that is not fit to play opens to be mended. */
  function play({ text: maze, id }: SavedMaze): void {
    const own = { ...currentChoices(settings, game), maze };
    const choices = [own, { ...own, mode: "classic", twists: [] }].find((tried) =>
      passes(() => configOf(game, tried)),
    );
    if (choices) {
      settings.set(SETUP, choices);
      router.open("#/snake");
    } else onEdit(maze, id);
  }

  return (
    <Section title={t(messages.own)}>
      {mazes.map((maze, index) => (
        <div key={maze.id} class="own-maze">
          <Thumbnail maze={maze.text} />
          <h3>
            <bdi>{names[index]}</bdi>
          </h3>
          <div class="row">
            <button type="button" class="button" onClick={() => play(maze)}>
              {t(messages.play)}
            </button>
            <button type="button" class="button" onClick={() => onEdit(maze.text, maze.id)}>
              {t(messages.edit)}
            </button>
            <ConfirmButton
              label={t(messages.remove)}
              question={t(removeQuestion(names[index] ?? ""))}
              onConfirm={() => setMaze(settings, maze.id, null)}
            />
          </div>
        </div>
      ))}
    </Section>
  );
}
