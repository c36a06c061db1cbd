import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import * as v from "valibot";
import { BadInput, badValue, orBadInput } from "../../../engine/bad-input.ts";
import { isDirection } from "../../../engine/direction.ts";
import { readSetupLink } from "../../../engine/link.ts";
import { playOut, type Replay, replayOf } from "../../../engine/playback.ts";
import { controlsOf } from "../../../input/keys.ts";
import type { Game } from "../../../kit/game.ts";
import { listen } from "../../../kit/listen.ts";
import { setting } from "../../../kit/setting.ts";
import { Problem } from "../../../ui/components/problem.tsx";
import { SettingToggle } from "../../../ui/components/toggle.tsx";
import { useApp, useSetting, useSignal, useWords } from "../../../ui/hooks.ts";
import { messages as shell } from "../../../ui/messages.ts";
import { launch, newRun } from "../../../ui/play/launch.ts";
import { KEYS } from "../../../ui/preferences.ts";
import type { Screening } from "../../../ui/replay/screening.ts";
import { Theatre } from "../../../ui/replay/theatre.tsx";
import { useTimeline } from "../../../ui/replay/use-timeline.ts";
import { BOARDS } from "../options.ts";
import { type Flight, fly } from "../rules/autopilot/autoplay.ts";
import { withRoute } from "../view/route.ts";
import { messages } from "./messages.ts";

const SHOW_ROUTE = setting("showRoute", v.boolean(), true);
/** At Classic's own pace, filling a board takes over an hour. */
const FIRST_SPEED = 4;

function Cockpit({ game, replay, screening }: { game: Game; replay: Replay; screening: Screening }): VNode {
  const { router, settings } = useApp();
  const { t } = useWords();
  const [showRoute] = useSetting(SHOW_ROUTE);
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
    launch({ ...newRun(game, replay.config), run, slot: "autopilot", countsAs: "nothing" }, router.open);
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
            document.activeElement?.matches("[type=range], select");
          if (!elsewhere && controlsOf(settings.get(KEYS), event).some(isDirection)) takeOver();
        },
      }),
    [screening],
  );

  return (
    <>
      <SettingToggle label={messages.route} setting={SHOW_ROUTE} />
      <button type="button" class="button" disabled={full} onClick={takeOver}>
        {t(messages.takeOver)}
      </button>
    </>
  );
}

function Watch({ game, flight: { run, path } }: { game: Game; flight: Flight }): VNode | null {
  const { settings } = useApp();
  const { t } = useWords();
  const replay = useMemo(() => replayOf(run), [run]);
  const timeline = useTimeline(replay);
  if (!timeline) return null;
  const overlaid = { ...game, view: () => withRoute(path, () => settings.get(SHOW_ROUTE)) };
  return (
    <Theatre game={overlaid} timeline={timeline} caption={t(messages.autopilot)}>
      {(screening) => <Cockpit game={game} replay={replay} screening={screening} />}
    </Theatre>
  );
}

/** The whole game is planned first, which takes a moment on the boards on offer, and then shown as a replay. */
export function AutopilotScreen({ game, query }: { game: Game; query: string }): VNode {
  const { router } = useApp();
  const flight = useMemo(
    () =>
      orBadInput(() => {
        const { config, seed } = readSetupLink(game.rules, new URLSearchParams(query));
        const board = String(config.board);
        if (!BOARDS.includes(board)) throw badValue("board", config.board, BOARDS.join(", "));
        const flown = fly(board, newRun(game, config, seed).run.seed);
        router.amend(`#/autopilot?board=${board}&seed=${flown.run.seed}`);
        return flown;
      }),
    [],
  );
  return flight instanceof BadInput ? (
    <Problem title={shell.badLink} cause={flight.text} />
  ) : (
    <Watch game={game} flight={flight} />
  );
}
