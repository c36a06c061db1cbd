import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Timeline } from "../../engine/timeline.ts";
import { controlsOf, type KeyMap } from "../../input/keys.ts";
import type { Game } from "../../kit/game.ts";
import { listen, together } from "../../kit/listen.ts";
import { keepAwake } from "../../platform/wake-lock.ts";
import { Field } from "../components/field.tsx";
import { ICONS, Icon } from "../components/icon.tsx";
import { BackButton, Heading } from "../components/screen.tsx";
import { clock } from "../format.ts";
import { useApp, useSignal, useWords } from "../hooks.ts";
import { messages as shell } from "../messages.ts";
import { LiveFigures } from "../play/hud.tsx";
import { KEYS } from "../preferences.ts";
import { messages } from "./messages.ts";
import { openScreening, type Screening } from "./screening.ts";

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
function isPauseKey(keys: KeyMap, event: KeyboardEvent): boolean {
  const { key, target, repeat, ctrlKey, altKey, metaKey } = event;
  const taken = key === " " ? "button, select, [type=checkbox], dialog *" : "dialog *";
  if (repeat || ctrlKey || altKey || metaKey || (target instanceof Element && target.matches(taken)))
    return false;
  return controlsOf(keys, event).includes("pause");
}

function Transport({ screening, timeline }: { screening: Screening; timeline: Timeline }): VNode {
  const lastTick = timeline.end.state.tick;
  const { t, number } = useWords();
  const { viewer, changes } = screening;
  const playing = useSignal(viewer.playing);
  const speed = useSignal(viewer.speed);
  const heldPlaying = useRef(false);
  const grain = playing ? Math.ceil(lastTick / SCRUB_STEPS) : 1;
  useSignal({ get: () => Math.floor(viewer.state().tick / grain), subscribe: changes.subscribe });
  const { tick, elapsedMs } = viewer.state();

  /** An arrow moves by about a second of play, and with Shift by one step. */
  function seekByKey(event: KeyboardEvent): void {
    const way = SEEK_KEYS[event.key];
    if (!way || event.altKey || event.metaKey) return;
    event.preventDefault();
    const state = viewer.state();
    const steps = event.shiftKey ? 1 : Math.ceil(1000 / timeline.replay.rules.stepMs(state));
    viewer.seek(Math.max(0, Math.min(lastTick, state.tick + way * steps)));
    if (playing && viewer.state().tick < lastTick) viewer.play();
  }

  return (
    <div class="transport">
      <input
        type="range"
        aria-label={t(messages.position)}
        aria-valuetext={clock(elapsedMs)}
        max={lastTick}
        value={tick}
        onInput={(event) => viewer.seek(event.currentTarget.valueAsNumber)}
        onKeyDown={seekByKey}
        onPointerDown={() => {
          heldPlaying.current = playing;
        }}
        onPointerUp={() => heldPlaying.current && viewer.state().tick < lastTick && viewer.play()}
      />
      <button
        type="button"
        class="button round primary"
        aria-label={t(playing ? shell.pause : messages.play)}
        onClick={screening.toggle}
      >
        <Icon path={playing ? ICONS.pause : ICONS.play} />
      </button>
      <select
        aria-label={t(messages.speed)}
        value={speed}
        onChange={(event) => viewer.speed.set(Number(event.currentTarget.value))}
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
  /** The heading that a screen reader says. */
  readonly title: string;
  /** A line under the figures. */
  readonly caption: string;
  /** More things to do with this replay. */
  readonly children: (screening: Screening) => ComponentChildren;
}

/** Shows a replay, with play, pause, speed and a scrub bar. */
export function Theatre({ game, timeline, title, caption, children }: Props): VNode {
  const app = useApp();
  const screening = useMemo(() => openScreening(app, game, timeline), [timeline]);
  const { viewer } = screening;
  const playing = useSignal(viewer.playing);
  useLayoutEffect(() => (playing ? keepAwake() : undefined), [playing]);
  useLayoutEffect(() => {
    app.stage.set(screening);
    viewer.play();
    return together(
      viewer.pause,
      () => app.stage.set(null),
      listen(document, {
        visibilitychange: viewer.pause,
        keydown(event) {
          if (!isPauseKey(app.settings.get(KEYS), event)) return;
          event.preventDefault();
          screening.toggle();
        },
      }),
    );
  }, [screening]);
  return (
    <main class="cabinet theatre" data-match={game.isMatch?.(timeline.replay.config)}>
      <div class="unseen">
        <Heading>{title}</Heading>
      </div>
      <div class="machine">
        <div class="hud">
          <div class="tools">
            <BackButton />
          </div>
          <LiveFigures
            game={game}
            config={timeline.replay.config}
            state={viewer.state}
            changes={screening.changes}
            watched
          />
          <p class="status">{caption}</p>
        </div>
        <Field scene={screening.scene} />
        <div class="deck">
          <Transport screening={screening} timeline={timeline} />
          <div class="row">{children(screening)}</div>
        </div>
      </div>
    </main>
  );
}
