import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import * as v from "valibot";
import { useApp } from "../../../app/app.ts";
import { useSetting, useSliced, useTranslator } from "../../../app/hooks.ts";
import { controlsOfKey } from "../../../app/preferences.ts";
import { newRun, newTrial, startPlaying } from "../../../app/runs.ts";
import { continueRun, useWaitingRun } from "../../../app/slots.ts";
import { BadInput, badValue, orBadInput } from "../../../engine/bad-input.ts";
import { isDirection } from "../../../engine/direction.ts";
import { readSetupLink } from "../../../engine/link.ts";
import { playOut, type Replay, replayOf } from "../../../engine/playback.ts";
import { buildTimeline, type Timeline } from "../../../engine/timeline.ts";
import { standingAt, type Work } from "../../../engine/work.ts";
import type { Game } from "../../../game/game.ts";
import { setting } from "../../../game/settings.ts";
import { listen } from "../../../platform/listen.ts";
import { ConfirmButton } from "../../../ui/components/confirm.tsx";
import { Problem } from "../../../ui/components/problem.tsx";
import { ProgressBar } from "../../../ui/components/progress.tsx";
import type { ReplaySession } from "../../../ui/components/replay-player.tsx";
import { ReplayPlayer } from "../../../ui/components/replay-player.tsx";
import { Screen } from "../../../ui/components/screen.tsx";
import { SettingToggle } from "../../../ui/components/toggle.tsx";
import { BOARDS } from "../definition/boards.ts";
import { AUTOPILOT_PATH } from "../definition/paths.ts";
import { autopilotPlaying } from "../rules/autopilot/autoplay.ts";
import type { Cell } from "../rules/grid.ts";
import { withRoute } from "../view/route.ts";

const SHOW_ROUTE = setting("showRoute", v.boolean(), true);
/** At Classic's own pace, filling a board takes over an hour. */
const FIRST_SPEED = 4;

function AutopilotControls({
  game,
  replay,
  session,
}: {
  game: Game;
  replay: Replay;
  session: ReplaySession;
}): VNode {
  const { router, settings } = useApp();
  const { t } = useTranslator();
  const [showRoute] = useSetting(SHOW_ROUTE);
  const waiting = useWaitingRun(AUTOPILOT_PATH);
  const buttons = useRef<HTMLDivElement>(null);
  const full = useComputed(() => session.state().outcome !== null).value;

  /** The player goes on from here in a slot of its own, and the run is never listed. */
  function takeOver(): void {
    const { tick, outcome } = session.state();
    if (outcome !== null) return;
    const run = playOut({
      ...replay,
      ticks: tick,
      commands: replay.commands.filter(([given]) => given < tick),
    });
    startPlaying(newTrial(game, run, AUTOPILOT_PATH), router.open);
  }

  useLayoutEffect(() => session.emit({ type: "frame" }), [showRoute]);
  useLayoutEffect(() => session.setSpeed(FIRST_SPEED), []);
  useLayoutEffect(
    () =>
      listen(window, {
        keydown(event) {
          // The arrows belong to the scrub bar and the speed list while one of those has the focus.
          const elsewhere =
            event.altKey ||
            event.ctrlKey ||
            event.metaKey ||
            document.activeElement?.matches("[type=range], select, dialog *");
          if (!elsewhere && controlsOfKey(settings, event).some(isDirection))
            buttons.current?.querySelector("button")?.click();
        },
      }),
    [session],
  );

  return (
    <>
      <SettingToggle label="snake.route" setting={SHOW_ROUTE} />
      <div class="row" ref={buttons}>
        {waiting ? (
          <>
            <ConfirmButton
              label={t("snake.takeOver")}
              disabled={full}
              question={t("snake.endsTakenOver")}
              onConfirm={takeOver}
            />
            <button type="button" class="button" onClick={() => continueRun(AUTOPILOT_PATH, router.open)}>
              {t("app.continue")}
            </button>
          </>
        ) : (
          <button type="button" class="button" disabled={full} onClick={takeOver}>
            {t("snake.takeOver")}
          </button>
        )}
      </div>
    </>
  );
}

interface AutopilotSetup {
  readonly board: string;
  readonly seed: number;
}

function* plan({ board, seed }: AutopilotSetup): Work<{ timeline: Timeline; path: readonly Cell[] }> {
  const { run, path } = yield* autopilotPlaying(board, seed);
  return { path, timeline: yield* standingAt(1, buildTimeline(replayOf(run), structuredClone)) };
}

/** The whole game is played first, which takes a moment on the boards on offer, and then shown as a replay. */
function Watch({ game, setup }: { game: Game; setup: AutopilotSetup }): VNode {
  const { settings, router } = useApp();
  const { t } = useTranslator();
  const [planned, done] = useSliced(() => plan(setup), setup);
  useLayoutEffect(() => router.amend(`#/autopilot?board=${setup.board}&seed=${setup.seed}`), [setup]);
  if (!planned) {
    return (
      <Screen title={t("snake.autopilot")}>
        <ProgressBar label={t("snake.planning")} done={done} />
      </Screen>
    );
  }
  const { timeline, path } = planned;
  return (
    <ReplayPlayer
      game={game}
      createView={() => withRoute(path, () => settings.get(SHOW_ROUTE))}
      timeline={timeline}
      title={t("snake.autopilot")}
      caption={t("snake.autopilot")}
    >
      {(session) => <AutopilotControls game={game} replay={timeline.replay} session={session} />}
    </ReplayPlayer>
  );
}

function setupOf(game: Game, query: string): AutopilotSetup {
  const { config, seed } = readSetupLink(game.rules, new URLSearchParams(query));
  const board = String(config.board);
  if (!BOARDS.includes(board)) throw badValue("board", config.board, BOARDS.join(", "));
  return { board, seed: newRun(game, config, seed).run.seed };
}

export function AutopilotScreen({ game, query }: { game: Game; query: string }): VNode {
  const setup = useMemo(() => orBadInput(() => setupOf(game, query)), []);
  return setup instanceof BadInput ? (
    <Problem title="app.badLink" cause={setup.reason} />
  ) : (
    <Watch game={game} setup={setup} />
  );
}
