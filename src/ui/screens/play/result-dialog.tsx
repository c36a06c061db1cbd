import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { type LabelledValue, resultFigures } from "../../../app/format.ts";
import { useTranslator } from "../../../app/hooks.ts";
import { watch } from "../../../app/recordings.ts";
import type { Payload } from "../../../app/router.ts";
import type { Message } from "../../../engine/message.ts";
import { replayOf } from "../../../engine/playback.ts";
import { countsAs, dayOf, earnedBy, ghostOf } from "../../../session/active-run.ts";
import type { PlaySession } from "../../../session/play-session.ts";
import type { Result } from "../../../session/run-saver.ts";
import { Figures } from "../../components/figures.tsx";
import { RaceBestButton, ShareRunButton } from "../../components/run-buttons.tsx";
import { AgainOrExit, PlayDialog } from "./play-dialog.tsx";

/** What else a player can do with a run that has ended. */
function ResultLinks({ result }: { result: Result }): VNode {
  const { router } = useApp();
  const { t } = useTranslator();
  const { active, bests } = result;
  const { game, run, slot, kind } = active;
  const replay = useMemo(() => replayOf(run), [run]);
  const daily = dayOf(active) && game.daily;
  const Extra = game.screens?.Result;

  /** A run that has ended is in no slot, so Back needs another link to return to its result. */
  function open(hash: string, payload?: Payload): void {
    router.amend(`#/result?${active.id}`, { type: "result", result });
    router.open(hash, payload);
  }

  return (
    <>
      {Extra && <Extra earned={earnedBy(active)} />}
      <div class="row links">
        {kind.type !== "trial" && (
          <button
            type="button"
            class="button quiet"
            onClick={() => (daily ? router.replace(`#/${daily.path}`) : open("#/scores"))}
          >
            {t(daily ? daily.title : "app.scores")}
          </button>
        )}
        <button type="button" class="button quiet" onClick={() => watch({ game, replay }, open)}>
          {t("app.replay")}
        </button>
        {slot === game.rules.game && <RaceBestButton list={bests.list} class="quiet" />}
        <ShareRunButton replay={replay} score={run.state.score} class="quiet" />
      </div>
    </>
  );
}

function badgeOf({ active, standing }: Result): Message | undefined {
  const ghost = ghostOf(active);
  if (ghost && active.run.state.score > ghost.score) return "app.beatGhost";
  if (standing === null) return undefined;
  return standing === "record" ? "app.newRecord" : "app.firstScore";
}

export function ResultDialog({ session, result }: { session: PlaySession; result: Result }): VNode {
  const translator = useTranslator();
  const { t, number } = translator;
  const { gameOver } = useApp().look.value.pictures;
  const { active, rank } = result;
  const { game, run } = active;
  const { state, config } = run;
  const ghost = ghostOf(active);
  const figures: LabelledValue[] = [
    ...resultFigures(translator, game, config, state),
    ...(ghost ? [[t("app.ghost"), number(ghost.score)] as const] : []),
    ...(rank ? [[t("app.rank"), `#${rank}`] as const] : []),
  ];
  const badge = badgeOf(result);
  return (
    <PlayDialog
      title={t(state.outcome === null ? "app.ended" : (game.verdict?.(state) ?? `app.${state.outcome}`))}
      badge={badge && t(badge)}
      description={figures.map((figure) => figure.join(" ")).join(", ")}
    >
      {gameOver && state.outcome === "lost" && <img src={gameOver.src} alt="" />}
      <div class={countsAs(active) === "match" ? "" : "headline"}>
        <Figures figures={figures} />
      </div>
      <AgainOrExit session={session} over={true} />
      <ResultLinks result={result} />
    </PlayDialog>
  );
}
