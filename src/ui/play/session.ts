import type { GameEvent } from "../../engine/rules.ts";
import { snapshot } from "../../engine/run.ts";
import type { Text } from "../../engine/text.ts";
import { listen, together } from "../../kit/listen.ts";
import { mix } from "../../kit/paint.ts";
import { type Signal, signal, type Teardown, type WritableSignal } from "../../kit/signal.ts";
import type { Sound } from "../../kit/sound.ts";
import { askToPersist } from "../../platform/persistence.ts";
import { keepAwake } from "../../platform/wake-lock.ts";
import { createPlay, type Play } from "../../play/play.ts";
import type { App, Stage } from "../app.ts";
import type { Scene } from "../components/field.tsx";
import { SMOOTH } from "../preferences.ts";
import { createKeeper, type Keeper, type Result } from "./keeper.ts";
import type { KeptRun } from "./launch.ts";

/** So that a kill loses less than a second, even when a write takes a quarter of one. */
const SAVE_EVERY_MS = 750;
/** The result waits for the crash to be seen, and for hurried taps to stop. */
const RESULT_DELAY_MS = 700;

export interface SessionListener {
  /** The player wants another run like this one. */
  restart(): void;
  /** Another tab has played this run further. */
  taken(): void;
}

/** A run on the play screen, tied to storage, sound and the page's life. */
export interface Session extends Stage {
  readonly kept: KeptRun;
  readonly play: Play;
  readonly scene: Scene;
  readonly list: Signal<string>;
  readonly best: Signal<number>;
  readonly bestSplits: Keeper["bestSplits"];
  /** Says when the state has changed. */
  readonly changes: Signal<unknown>;
  /** What the game last had to say. It is a new object each time. */
  readonly notice: WritableSignal<{ readonly text: Text } | null>;
  readonly result: Signal<Result | null>;
  close(): void;
}

export function openSession(app: App, kept: KeptRun, listener: SessionListener): Session {
  const { game, run } = kept;
  const { state } = run;
  const view = game.view();
  const drawGhost = kept.ghost?.follow();
  const [changes, frames] = [signal({}), signal({})];
  const notice = signal<{ text: Text } | null>(null);
  const result = signal<Result | null>(null);
  const cue = (sound: Sound): void => app.cue.set({ sound });
  /** Once the run is listed, or another tab's, it is not saved again. */
  let keeping = true;
  let closed = false;
  /** The play time before and after the last step. */
  let [stepBegan, stepEnded] = [state.elapsedMs, state.elapsedMs];
  let leavePhase: Teardown | undefined;

  const keeper = createKeeper(app, kept, () => {
    keeping = false;
    if (!closed) listener.taken();
  });
  const save = (): unknown => keeping && play.intact() && keeper.save();

  function react(events: readonly GameEvent[], time: number): void {
    [stepBegan, stepEnded] = [stepEnded, state.elapsedMs];
    for (const event of events) {
      const { sound, notice: text } = game.feedback(event, state);
      view.notice(event, state, time);
      if (sound) cue(sound);
      if (text) notice.set({ text });
    }
    changes.set({});
  }

  const play = createPlay(game, run, app.settings.get(SMOOTH), {
    stepped: react,
    draw: () => frames.set({}),
    failed: () => app.crashed.set(true),
    obeyed() {
      changes.set({});
      if (play.phase.get() === "paused") save();
    },
  });
  const isLive = (): boolean => ["countdown", "running"].includes(play.phase.get());

  async function end(): Promise<Result | null> {
    if (!keeping) return null;
    keeping = false;
    return keeper.end(play.phase.get() === "over");
  }

  async function showResult(): Promise<void> {
    const [ended] = await Promise.all([
      end(),
      state.outcome && new Promise((resolve) => setTimeout(resolve, RESULT_DELAY_MS)),
    ]);
    if (closed) return;
    result.set(ended);
    if (!ended?.standing) return;
    if (ended.standing === "record") cue("record");
    askToPersist();
  }

  play.phase.subscribe(() => {
    const phase = play.phase.get();
    leavePhase?.();
    leavePhase = undefined;
    if (phase === "countdown") keeper.resume();
    if (phase === "running") {
      const saving = setInterval(save, SAVE_EVERY_MS);
      leavePhase = together(keepAwake(), () => clearInterval(saving));
      cue("go");
    } else if (phase === "over") void showResult();
    else save();
  });
  play.count.subscribe(() => play.count.get() > 0 && cue("count"));

  const interrupt = (): unknown => isLive() && play.pause();
  const stopWatching = together(
    listen(window, { blur: interrupt, beforeunload: interrupt, pagehide: interrupt }),
    // The system has taken a finger for its own gesture, or the canvas has gone blank. Neither event need bubble.
    listen(window, { pointercancel: interrupt, contextlost: interrupt }, { capture: true }),
    listen(screen.orientation, { change: interrupt }),
    listen(matchMedia("(orientation: portrait)"), { change: interrupt }),
    listen(document, { visibilitychange: () => document.hidden && interrupt() }),
  );

  return {
    runId: kept.id,
    kept,
    play,
    changes,
    notice,
    result,
    list: keeper.list,
    best: keeper.best,
    bestSplits: keeper.bestSplits,
    scene: {
      width: state.width,
      height: state.height,
      drawGround: (surface) => view.drawGround(surface, state),
      draw(surface) {
        const frame = play.frame();
        view.draw(surface, state, frame);
        drawGhost?.(surface, view, mix(stepBegan, stepEnded, frame.glide));
      },
      subscribe: frames.subscribe,
    },
    snapshot: () => ({ ...snapshot(run.rules, state), phase: play.phase.get() }),
    steering: () => (isLive() ? game.steering(run.config) : null),

    take(intent) {
      const pressed = intent.kind === "press" && intent.control;
      if (pressed === "pause") {
        if (isLive()) play.pause();
        else play.resume();
      } else if (pressed === "restart") {
        if (isLive()) return;
        void end();
        listener.restart();
      } else play.take(intent);
    },

    close() {
      closed = true;
      stopWatching();
      play.stop();
    },
  };
}
