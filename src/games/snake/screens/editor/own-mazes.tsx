import type { VNode } from "preact";
import { useApp } from "../../../../app/app.ts";
import { numbered } from "../../../../app/format.ts";
import { configOf, currentChoices } from "../../../../app/games.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import { passes } from "../../../../engine/bad-input.ts";
import type { Game } from "../../../../game/game.ts";
import { ConfirmButton } from "../../../../ui/components/confirm.tsx";
import { keepAim } from "../../../../ui/components/keep-aim.ts";
import { Section } from "../../../../ui/components/screen.tsx";
import { mazeTitle } from "../../definition/describe.ts";
import { type SavedMaze, SETUP, setMaze } from "../mazes/saved.ts";
import { Thumbnail } from "../mazes/thumbnail.tsx";
import "./own-mazes.css";

interface Props {
  readonly game: Game;
  readonly mazes: readonly SavedMaze[];
  readonly onEdit: (text: string, id: string) => void;
}

export function OwnMazes({ game, mazes, onEdit }: Props): VNode {
  const { settings, router } = useApp();
  const { t } = useTranslator();
  const names = numbered(mazes.map(({ text }) => t(mazeTitle(text))));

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
    <Section title={t("editor.own")}>
      {mazes.map((maze, index) => (
        <div key={maze.id} class="own-maze">
          <Thumbnail maze={maze.text} />
          <h3>
            <bdi>{names[index]}</bdi>
          </h3>
          <div class="row">
            <button type="button" class="button" onClick={() => play(maze)}>
              {t("editor.play")}
            </button>
            <button
              type="button"
              class="button"
              onClickCapture={keepAim}
              onClick={() => onEdit(maze.text, maze.id)}
            >
              {t("editor.edit")}
            </button>
            <ConfirmButton
              label={t("editor.remove")}
              question={t("editor.removeQuestion", { title: names[index] ?? "" })}
              onConfirm={() => setMaze(settings, maze.id, null)}
            />
          </div>
        </div>
      ))}
    </Section>
  );
}
