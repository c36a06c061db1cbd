import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useApp } from "../../../../app/app.ts";
import { configOf, currentChoices } from "../../../../app/games.ts";
import { useLoaded, useTranslator } from "../../../../app/hooks.ts";
import { endsWaitingRun, newRun, startPlaying, waitingLine } from "../../../../app/runs.ts";
import { continueRun, useWaitingRun } from "../../../../app/slots.ts";
import { asBadInput, BadInput } from "../../../../engine/bad-input.ts";
import type { Config } from "../../../../engine/rules.ts";
import type { Game } from "../../../../game/game.ts";
import { newId } from "../../../../platform/device.ts";
import { unpack } from "../../../../platform/packing.ts";
import { Picture } from "../../../../ui/components/picture.tsx";
import { Problem } from "../../../../ui/components/problem.tsx";
import { Screen } from "../../../../ui/components/screen.tsx";
import { mazeTitle } from "../../definition/describe.ts";
import { SHARED_MAZE_PATH } from "../../definition/paths.ts";
import { mazePicture } from "../../view/illustrations.ts";
import { setMaze, useSavedMazes } from "./saved.ts";

function SharedMaze({ game, config }: { game: Game; config: Config }): VNode {
  const { settings, router } = useApp();
  const translator = useTranslator();
  const { t } = translator;
  const maze = String(config.maze);
  const picture = useMemo(() => mazePicture(maze), [maze]);
  const isKept = useSavedMazes().some(({ text }) => text === maze);
  const waiting = useWaitingRun(SHARED_MAZE_PATH);
  const play = (): void => startPlaying({ ...newRun(game, config), slot: SHARED_MAZE_PATH }, router.open);
  return (
    <section class="card poster">
      <Picture picture={picture} />
      <div class="stack">
        <h2>
          <bdi>{t(mazeTitle(maze))}</bdi>
        </h2>
        <div class="row">
          <button type="button" class="button primary large" onClick={play}>
            {t("app.play")}
          </button>
          <button type="button" class="button" onClick={() => isKept || setMaze(settings, newId(), maze)}>
            <span aria-live="polite">{t(isKept ? "snake.kept" : "snake.keep")}</span>
          </button>
        </div>
        <p class="muted">{t(isKept ? "snake.keptWhere" : "snake.keepWhy")}</p>
        {waiting && (
          <>
            <p class="muted">
              {t(endsWaitingRun(waiting))} <b class="waiting-run">{waitingLine(translator, game, waiting)}</b>
            </p>
            <button type="button" class="button" onClick={() => continueRun(SHARED_MAZE_PATH, router.open)}>
              {t("app.continue")}
            </button>
          </>
        )}
      </div>
    </section>
  );
}

/** Shows a shared maze. It plays as Classic at the player's own speed, and leaves their set-up alone. */
export function SharedMazeScreen({ game, query }: { game: Game; query: string }): VNode {
  const { settings, router } = useApp();
  const { t } = useTranslator();
  const opened = useLoaded(async () => {
    if (query === "") return void router.replace("#/snake");
    const { speed } = currentChoices(settings, game);
    return unpack(query)
      .then((maze) => configOf(game, { maze, ...(speed && { speed }) }))
      .catch(asBadInput);
  }, []);
  if (opened instanceof BadInput) return <Problem title="app.badLink" cause={opened.reason} />;
  return (
    <Screen title={t("snake.sharedMaze")}>{opened && <SharedMaze game={game} config={opened} />}</Screen>
  );
}
