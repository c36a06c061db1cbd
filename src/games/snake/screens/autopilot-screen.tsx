import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import * as v from "valibot";
import { BadInput, badValue, orBadInput } from "../../../engine/bad-input.ts";
import { isDirection } from "../../../engine/direction.ts";
import { readSetupLink } from "../../../engine/link.ts";
import { playOut, type Replay, replayOf } from "../../../engine/playback.ts";
import { buildTimeline, type Timeline } from "../../../engine/timeline.ts";
import { standingAt, type Work } from "../../../engine/work.ts";
import { controlsOf } from "../../../input/keys.ts";
import type { Game } from "../../../kit/game.ts";
import { listen } from "../../../kit/listen.ts";
import { setting } from "../../../kit/setting.ts";
import { ConfirmButton } from "../../../ui/components/confirm.tsx";
import { Problem } from "../../../ui/components/problem.tsx";
import { ProgressBar } from "../../../ui/components/progress.tsx";
import { Screen } from "../../../ui/components/screen.tsx";
import { SettingToggle } from "../../../ui/components/toggle.tsx";
import { useApp, useSetting, useSignal, useWords } from "../../../ui/hooks.ts";
import { messages as shell } from "../../../ui/messages.ts";
import { continueRun, launch, newRun } from "../../../ui/play/launch.ts";
import { useWaitingRun } from "../../../ui/play/waiting-run.ts";
import { KEYS } from "../../../ui/preferences.ts";
import type { Screening } from "../../../ui/replay/screening.ts";
import { Theatre } from "../../../ui/replay/theatre.tsx";
import { useSliced } from "../../../ui/use-sliced.ts";
import { BOARDS } from "../options.ts";
import { flying } from "../rules/autopilot/autoplay.ts";
import type { Cell } from "../rules/grid.ts";
import { withRoute } from "../view/route.ts";
import { messages } from "./messages.ts";

export const TAKE_OVER_SLOT = "autopilot";
const SHOW_ROUTE = setting("showRoute", v.boolean(), true);
/** At Classic's own pace, filling a board takes over an hour. */
const FIRST_SPEED = 4;

function Cockpit({ game, replay, screening }: { game: Game; replay: Replay; screening: Screening }): VNode {
  const { router, settings } = useApp();
  const { t } = useWords();
  const [showRoute] = useSetting(SHOW_ROUTE);
  const waiting = useWaitingRun(TAKE_OVER_SLOT);
  const buttons = useRef<HTMLDivElement>(null);
  const full = useSignal({
    get: () => screening.viewer.state().outcome !== null,
    subscribe: screening.changes.subscribe,
  });

  /** The player goes on from here in a slot of its own, and the run is never listed. */
  function takeOver(): void {
    const { tick, outcome } = screening.viewer.state();
    if (outcome !== null) return;
    const run = playOut({
      ...replay,
      ticks: tick,
      commands: replay.commands.filter(([given]) => given < tick),
    });
    launch({ ...newRun(game, replay.config), run, slot: TAKE_OVER_SLOT, countsAs: "nothing" }, router.open);
  }

  useLayoutEffect(screening.redraw, [showRoute]);
  useLayoutEffect(() => screening.viewer.speed.set(FIRST_SPEED), []);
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
          if (!elsewhere && controlsOf(settings.get(KEYS), event).some(isDirection))
            buttons.current?.querySelector("button")?.click();
        },
      }),
    [screening],
  );

  return (
    <>
      <SettingToggle label={messages.route} setting={SHOW_ROUTE} />
      <div class="row" ref={buttons}>
        {waiting ? (
          <>
            <ConfirmButton
              label={t(messages.takeOver)}
              disabled={full}
              question={t(messages.endsTakenOver)}
              onConfirm={takeOver}
            />
            <button type="button" class="button" onClick={() => continueRun(TAKE_OVER_SLOT, router.open)}>
              {t(shell.continue)}
            </button>
          </>
        ) : (
          <button type="button" class="button" disabled={full} onClick={takeOver}>
            {t(messages.takeOver)}
          </button>
        )}
      </div>
    </>
  );
}

interface Course {
  readonly board: string;
  readonly seed: number;
}

function* plan({ board, seed }: Course): Work<{ timeline: Timeline; path: readonly Cell[] }> {
  const { run, path } = yield* flying(board, seed);
  return { path, timeline: yield* standingAt(1, buildTimeline(replayOf(run), structuredClone)) };
}

/** The whole game is played first, which takes a moment on the boards on offer, and then shown as a replay. */
function Watch({ game, course }: { game: Game; course: Course }): VNode {
  const { settings, router } = useApp();
  const { t } = useWords();
  const [planned, done] = useSliced(() => plan(course), course);
  useLayoutEffect(() => router.amend(`#/autopilot?board=${course.board}&seed=${course.seed}`), [course]);
  if (!planned) {
    return (
      <Screen title={t(messages.autopilot)}>
        <ProgressBar label={t(messages.planning)} done={done} />
      </Screen>
    );
  }
  const { timeline, path } = planned;
  const overlaid = { ...game, view: () => withRoute(path, () => settings.get(SHOW_ROUTE)) };
  return (
    <Theatre
      game={overlaid}
      timeline={timeline}
      title={t(messages.autopilot)}
      caption={t(messages.autopilot)}
    >
      {(screening) => <Cockpit game={game} replay={timeline.replay} screening={screening} />}
    </Theatre>
  );
}

function courseOf(game: Game, query: string): Course {
  const { config, seed } = readSetupLink(game.rules, new URLSearchParams(query));
  const board = String(config.board);
  if (!BOARDS.includes(board)) throw badValue("board", config.board, BOARDS.join(", "));
  return { board, seed: newRun(game, config, seed).run.seed };
}

export function AutopilotScreen({ game, query }: { game: Game; query: string }): VNode {
  const course = useMemo(() => orBadInput(() => courseOf(game, query)), []);
  return course instanceof BadInput ? (
    <Problem title={shell.badLink} cause={course.text} />
  ) : (
    <Watch game={game} course={course} />
  );
}
