import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { asBadInput, BadInput } from "../../../../engine/bad-input.ts";
import type { Config } from "../../../../engine/rules.ts";
import type { Game } from "../../../../kit/game.ts";
import { pack, unpack } from "../../../../kit/packing.ts";
import { LONGEST_LINK, linkTo, type Shareable } from "../../../../platform/share.ts";
import { newId } from "../../../../storage/records.ts";
import { Problem } from "../../../../ui/components/problem.tsx";
import { Screen } from "../../../../ui/components/screen.tsx";
import { Still } from "../../../../ui/components/still.tsx";
import { useApp, useLoaded, useWords } from "../../../../ui/hooks.ts";
import { messages as shell } from "../../../../ui/messages.ts";
import { continueRun, launch, newRun } from "../../../../ui/play/launch.ts";
import { endsWaitingRun, useWaitingRun, waitingLine } from "../../../../ui/play/waiting-run.ts";
import { configOf, currentChoices } from "../../../../ui/setup/choices.ts";
import { titleOf } from "../../options.ts";
import { messages } from "../messages.ts";
import { mazePicture } from "./picture.tsx";
import { setMaze } from "./saved.ts";
import { useSavedMazes } from "./use-saved-mazes.ts";

/** A shared maze has a slot of its own, so that a friend's link never ends the player's own run. */
export const SHARED_MAZE_SLOT = "maze";

export function mazeFile(maze: string): File {
  return new File([`${maze}\n`], "maze.txt", { type: "text/plain" });
}

export async function mazeLink(maze: string): Promise<Shareable> {
  const link = linkTo(`#/maze?${await pack(maze)}`);
  return link.href.length <= LONGEST_LINK ? link : mazeFile(maze);
}

function SharedMaze({ game, config }: { game: Game; config: Config }): VNode {
  const { settings, router } = useApp();
  const words = useWords();
  const { t } = words;
  const maze = String(config.maze);
  const picture = useMemo(() => mazePicture(maze), [maze]);
  const isKept = useSavedMazes().some(({ text }) => text === maze);
  const waiting = useWaitingRun(SHARED_MAZE_SLOT);
  const play = (): void => launch({ ...newRun(game, config), slot: SHARED_MAZE_SLOT }, router.open);
  return (
    <section class="card poster">
      <Still picture={picture} />
      <div class="stack">
        <h2>
          <bdi>{t(titleOf(maze))}</bdi>
        </h2>
        <div class="row">
          <button type="button" class="button primary" onClick={play}>
            {t(shell.play)}
          </button>
          <button type="button" class="button" onClick={() => isKept || setMaze(settings, newId(), maze)}>
            <span aria-live="polite">{t(isKept ? messages.kept : messages.keep)}</span>
          </button>
        </div>
        <p class="muted">{t(isKept ? messages.keptWhere : messages.keepWhy)}</p>
        {waiting && (
          <>
            <p class="muted">
              {t(endsWaitingRun(waiting))} <b class="waiting-run">{waitingLine(words, game, waiting)}</b>
            </p>
            <button type="button" class="button" onClick={() => continueRun(SHARED_MAZE_SLOT, router.open)}>
              {t(shell.continue)}
            </button>
          </>
        )}
      </div>
    </section>
  );
}

/** Shows a shared maze. It plays as Classic at the player's own speed, and leaves their set-up alone. */
export function MazeLinkScreen({ game, query }: { game: Game; query: string }): VNode {
  const { settings, router } = useApp();
  const { t } = useWords();
  const opened = useLoaded(async () => {
    if (query === "") return void router.replace("#/snake");
    const { speed } = currentChoices(settings, game);
    return unpack(query)
      .then((maze) => configOf(game, { maze, ...(speed && { speed }) }))
      .catch(asBadInput);
  }, []);
  if (opened instanceof BadInput) return <Problem title={shell.badLink} cause={opened.text} />;
  return (
    <Screen title={t(messages.sharedMaze)}>{opened && <SharedMaze game={game} config={opened} />}</Screen>
  );
}
