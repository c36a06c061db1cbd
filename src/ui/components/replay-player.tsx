import { untracked, useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { formatDuration } from "../../app/format.ts";
import { useContest, useLoaded, useTranslator } from "../../app/hooks.ts";
import { controlsOfKey, SMOOTH } from "../../app/preferences.ts";
import { showSession } from "../../app/show-session.ts";
import { colorsOf, useLookOfRun } from "../../app/world.ts";
import type { Timeline } from "../../engine/timeline.ts";
import type { Game } from "../../game/game.ts";
import type { Settings } from "../../game/settings.ts";
import type { View } from "../../game/view.ts";
import { hasModifier } from "../../input/keys.ts";
import { listen, together } from "../../platform/listen.ts";
import type { Outfit } from "../../render/surface.ts";
import { createReplaySession, type ReplaySession } from "../../session/replay-session.ts";
import { createScene } from "../../session/scene.ts";
import { Field } from "./field.tsx";
import { ICONS, Icon } from "./icon.tsx";
import { PlayArea } from "./play-area.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { BackButton, Heading } from "./screen.tsx";
import "./replay-player.css";

export type { ReplaySession };

const SPEEDS = [0.5, 1, 2, 4, 8, 16, 64, 256];
/** The scrub bar moves in at most this many steps by itself, so that it does not render on every tick. */
const SCRUB_STEPS = 300;

const SEEK_KEYS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
};

/** Space belongs to a control that it would press, and every key to a dialog. */
function isPauseKey(settings: Settings, event: KeyboardEvent): boolean {
  const { key, target, repeat } = event;
  const taken = key === " " ? "button, select, [type=checkbox], dialog *" : "dialog *";
  if (repeat || hasModifier(event) || (target instanceof Element && target.matches(taken))) return false;
  return controlsOfKey(settings, event).includes("pause");
}

function PlaybackControls({ session, lastTick }: { session: ReplaySession; lastTick: number }): VNode {
  const { t, number } = useTranslator();
  const playing = session.phase.value === "running";
  const heldPlaying = useRef(false);
  const shown = useComputed(() => {
    const grain = session.phase.value === "running" ? Math.ceil(lastTick / SCRUB_STEPS) : 1;
    return Math.floor(session.state().tick / grain) * grain;
  });
  const playOn = (): unknown => session.state().tick < lastTick && session.play();

  /** An arrow moves by about a second of play, and with Shift by one step. */
  function seekByKey(event: KeyboardEvent): void {
    const way = SEEK_KEYS[event.key];
    if (!way || event.altKey || event.metaKey) return;
    event.preventDefault();
    const state = session.state();
    const steps = event.shiftKey ? 1 : Math.ceil(1000 / session.game.rules.stepMs(state));
    session.seek(Math.max(0, Math.min(lastTick, state.tick + way * steps)));
    if (playing) playOn();
  }

  return (
    <div class="playback-bar" dir="ltr">
      <input
        type="range"
        aria-label={t("replay.position")}
        aria-valuetext={formatDuration(untracked(session.state).elapsedMs)}
        max={lastTick}
        style={{ "--filled": shown.value / (lastTick || 1) }}
        value={shown.value}
        onInput={(event) => session.seek(event.currentTarget.valueAsNumber)}
        onKeyDown={seekByKey}
        onPointerDown={() => {
          heldPlaying.current = playing;
        }}
        onPointerUp={() => heldPlaying.current && playOn()}
      />
      <button
        type="button"
        class="button round primary"
        aria-label={t(playing ? "app.pause" : "replay.play")}
        onClick={session.toggle}
      >
        <Icon path={playing ? ICONS.pause : ICONS.play} filled />
      </button>
      <select
        aria-label={t("replay.speed")}
        value={session.speed()}
        onChange={(event) => session.setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((value) => (
          <option key={value} value={value}>{`${number(value)}×`}</option>
        ))}
      </select>
    </div>
  );
}

interface Props {
  readonly game: Game;
  readonly timeline: Timeline;
  readonly createView: () => View;
  /** The heading that a screen reader says. */
  readonly title: string;
  /** A line over the controls. */
  readonly caption: string;
  /** The day whose challenge it is. */
  readonly day?: string | undefined;
  /** What the run's player wore, if that is somebody else. */
  readonly outfit?: Outfit | undefined;
  /** More things to do with this replay. */
  readonly children: (session: ReplaySession) => ComponentChildren;
}

/** Shows a replay, with play, pause, speed and a scrub bar. */
export function ReplayPlayer(props: Props): VNode {
  const { game, timeline, createView, title, caption, day, outfit, children } = props;
  const app = useApp();
  const { settings } = app;
  const session = useMemo(
    () => ({ ...createReplaySession(game, timeline, settings.get(SMOOTH)), day }),
    [timeline],
  );
  const scene = useMemo(() => createScene(session, createView), [session]);
  const look = useLookOfRun(game, session.config, day, outfit);
  const overlay = useLoaded(async () => game.overlay?.(session.config), [session]);
  const contest = useContest(session);
  useLayoutEffect(() => {
    const stop = together(
      showSession(app, session),
      listen(document, {
        keydown(event) {
          if (!isPauseKey(settings, event)) return;
          event.preventDefault();
          session.toggle();
        },
      }),
    );
    session.play();
    return stop;
  }, [session]);
  return (
    <main class="play-layout replay-player" style={colorsOf(look.theme.world, scene.terrain.value)}>
      <div class="unseen">
        <Heading>{title}</Heading>
      </div>
      <PlayArea scene={scene} look={look}>
        <div class="hud">
          <div class="tools">
            <BackButton />
          </div>
          <Scoreboard
            session={session}
            look={look}
            crowd={contest?.crowd}
            stats={overlay && <overlay.Status state={session.state} />}
          />
        </div>
        <Field scene={scene} look={look} />
        <div class="chip replay-controls" dir={app.translator.value.direction}>
          <p class="replay-caption">{caption}</p>
          <PlaybackControls session={session} lastTick={timeline.end.state.tick} />
          <div class="row">{children(session)}</div>
        </div>
      </PlayArea>
    </main>
  );
}
