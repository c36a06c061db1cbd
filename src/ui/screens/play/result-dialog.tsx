import type { VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { type LabelledValue, resultFigures } from "../../../app/format.ts";
import { configOf } from "../../../app/games.ts";
import { useTranslator } from "../../../app/hooks.ts";
import { watch } from "../../../app/recordings.ts";
import type { Payload, Recording } from "../../../app/router.ts";
import { scoresLink, startPlaying } from "../../../app/runs.ts";
import type { Message } from "../../../engine/message.ts";
import { replayOf } from "../../../engine/playback.ts";
import { dayOfChallenge } from "../../../game/daily.ts";
import type { Ending } from "../../../game/game.ts";
import type { GameScreens, Sequel } from "../../../game/screens.ts";
import type { Look } from "../../../render/surface.ts";
import { type ActiveRun, countsAs, dayOf, earnedBy, levelsOf, newRun } from "../../../session/active-run.ts";
import type { PlaySession } from "../../../session/play-session.ts";
import { type RaceResult, raceResultOf, verdictOf } from "../../../session/race.ts";
import type { Result } from "../../../session/run-saver.ts";
import { Figures } from "../../components/figures.tsx";
import { RaceBestButton, ShareRunButton } from "../../components/run-buttons.tsx";
import { Confetti } from "./celebration.tsx";
import { LevelButtons } from "./level-buttons.tsx";
import { AgainButton, ExitButton, PlayDialog } from "./play-dialog.tsx";
import { PrizeStrip } from "./prize-strip.tsx";
import "./result-dialog.css";
import "./result-finale.css";

/** What else a player can do with a run that has ended. */
function ResultLinks({ result, recording }: { result: Result; recording: Recording }): VNode {
  const { router } = useApp();
  const { t } = useTranslator();
  const { active, bests, rank } = result;
  const { game, slot, kind } = active;
  const day = dayOf(active);
  const daily = day && game.daily;
  const link = game.screens?.resultLink?.(active.run.state, slot);

  /** A run that has ended is in no slot, so Back needs another link to return to its result. */
  function open(hash: string, payload?: Payload): void {
    router.amend(`#/result?${active.id}`, { type: "result", result });
    router.open(hash, payload);
  }

  return (
    <>
      {kind.type !== "trial" && !levelsOf(active) && (
        <button
          type="button"
          class="button quiet"
          onClick={() =>
            daily
              ? router.replace(`#/${daily.path}${kind.type === "daily" && kind.isLate ? `?day=${day}` : ""}`)
              : open(rank ? scoresLink(bests.list) : "#/scores")
          }
        >
          {t(daily ? daily.title : "app.scores")}
        </button>
      )}
      <button type="button" class="button quiet" onClick={() => watch(recording, open)}>
        {t("app.replay")}
      </button>
      {(slot === game.rules.game || kind.type === "level") && (
        <RaceBestButton list={bests.list} class="quiet" />
      )}
      {link && (
        <button type="button" class="button quiet" onClick={() => router.replace(link.hash)}>
          {t(link.label)}
        </button>
      )}
    </>
  );
}

function SequelButton({
  active: { game, slot },
  sequel: { label, config },
}: {
  active: ActiveRun;
  sequel: Sequel;
}): VNode {
  const { router } = useApp();
  const { t } = useTranslator();
  const start = (): void => startPlaying({ ...newRun(game, configOf(game, config)), slot }, router.replace);
  return (
    <button type="button" class="button primary large sequel" onClick={start}>
      {t(label)}
    </button>
  );
}

/** What there is to cheer, the best first. It heads the result in place of "Game over" or "Run ended". */
function cheersOf(
  { active, standing }: Result,
  { triumph }: Ending,
  race: RaceResult | undefined,
): Message[] {
  const day = dayOf(active);
  const medal = day && active.game.daily?.triumph(day, earnedBy(active));
  return [
    ...(race?.winner === "player" ? ([race.ghost.sender?.name ? "race.won" : "app.beatGhost"] as const) : []),
    ...(medal ? [medal] : []),
    ...(standing === "record" ? (["app.newRecord"] as const) : []),
    ...(triumph && countsAs(active) === "score" ? [triumph] : []),
  ];
}

interface Props {
  readonly session: PlaySession;
  readonly result: Result;
  readonly look: Look;
  readonly Podium: GameScreens["Finale"] | undefined;
}

export function ResultDialog({ session, result, look, Podium }: Props): VNode {
  const translator = useTranslator();
  const { t, number } = translator;
  const { gameOver } = look.pictures;
  const { active, rank } = result;
  const { game, run } = active;
  const { state, config } = run;
  const race = useMemo(() => raceResultOf(active), [active]);
  const levels = levelsOf(active);
  const told = game
    .figures(config)
    .flatMap(({ label, isInVerdict }) => (isInVerdict && state.outcome ? [t(label)] : []));
  const figures: LabelledValue[] = [
    ...resultFigures(translator, game, config, state)
      .slice(0, levels ? 1 : undefined)
      .filter(([label]) => !told.includes(label)),
    ...(race ? [[race.ghost.sender?.name || t("app.ghost"), number(race.ghost.score)] as const] : []),
    // Beside a place among rivals, a rank among scores would read as a second verdict.
    ...(rank && !levels && !Podium ? [[t("app.rank"), t("app.rankOf", { rank })] as const] : []),
  ];
  const replay = useMemo(() => replayOf(run), [run]);
  const shared = {
    game,
    replay,
    state,
    day: dayOfChallenge(game.daily, replay, session.day),
    race: race?.ghost.sender && race,
  };
  const summary = useId();
  const isMatch = countsAs(active) === "match";
  const ending: Ending = state.outcome === null ? { cause: "app.endedByPlayer" } : game.ending(state);
  const { cause, place } = ending;
  const verdict =
    state.outcome === null ? "app.ended" : (game.verdict?.(state) ?? (`app.${state.outcome}` as const));
  const cheers = cheersOf(result, ending, race);
  const isHappy = state.outcome === "won" || cheers.length > 0;
  // Under a podium the verdict is a place or a draw, which no cheer should hide.
  const mayCheer = state.outcome === null || (state.outcome === "lost" && !Podium);
  const [title = verdict, runnerUp] = mayCheer ? cheers : [verdict, ...cheers];
  const badge = result.standing === "first" && !levels ? "app.firstScore" : runnerUp;
  const Extra = game.screens?.Result;
  const Finale = (state.outcome && Podium) || (state.outcome === "won" && game.screens?.Finale);
  const sequel = active.kind.type === "free" ? game.screens?.sequel?.(state) : undefined;
  const isAnswerDue = race?.winner === "player" && race.ghost.sender !== undefined;
  // After a failed level there is only the next try to think of. What it has earned is told on a later result.
  const hasPrizes = countsAs(active) !== "nothing" && (!levels || state.outcome === "won");
  const mood = isHappy && !Finale ? (place ? "happy" : "celebration") : "";
  const dialog = (
    <PlayDialog
      title={t(title)}
      mascot={Finale ? undefined : game.mascot?.[isHappy ? "cheering" : place ? "dizzy" : "asleep"]}
      describedBy={summary}
      class={`result ${mood}`}
      inSight={place && [place.x / state.width, place.y / state.height]}
    >
      {gameOver && state.outcome === "lost" && !Finale && <img src={gameOver.src} alt="" />}
      {Extra && <Extra earned={earnedBy(active)} state={state} />}
      <div id={summary} class={`summary ${isMatch ? "of-match" : "headline"}`}>
        <p class="cause">{t(cause)}</p>
        {race && <p class={`race-result ${race.winner ?? ""}`}>{t(verdictOf(race))}</p>}
        {badge && <p class="badge">{t(badge)}</p>}
        <Figures figures={figures} hasHeadline={!isMatch} />
        {levels && <levels.Report state={session.state} look={look} />}
      </div>
      {hasPrizes && <PrizeStrip session={session} />}
      <div class="row actions">
        {isAnswerDue && <ShareRunButton run={shared} class="primary large" />}
        {levels ? (
          <LevelButtons session={session} levels={levels} failures={result.failures} hasMain={!isAnswerDue} />
        ) : (
          <>
            {sequel && <SequelButton active={active} sequel={sequel} />}
            <AgainButton session={session} over={true} isMain={!sequel && !isAnswerDue} />
            <ExitButton session={session} />
            {!isAnswerDue && <ShareRunButton run={shared} />}
          </>
        )}
      </div>
      <div class="row links">
        {levels && <ExitButton session={session} class="quiet" />}
        {levels && !isAnswerDue && <ShareRunButton run={shared} class="quiet" />}
        <ResultLinks result={result} recording={{ game, replay, day: session.day }} />
      </div>
    </PlayDialog>
  );
  return (
    <>
      {Finale ? (
        <div class="finale">
          <Finale state={state} />
          {dialog}
        </div>
      ) : (
        dialog
      )}
      {isHappy && <Confetti />}
    </>
  );
}
