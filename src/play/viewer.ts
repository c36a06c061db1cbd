import { atEnd, playStep } from "../engine/playback.ts";
import type { State } from "../engine/rules.ts";
import type { Timeline } from "../engine/timeline.ts";
import { type Signal, signal, type WritableSignal } from "../kit/signal.ts";
import type { Frame } from "../kit/view.ts";
import { type Loop, startLoop } from "./loop.ts";
import { createPacer, type Pacer } from "./pacer.ts";
import type { PlayListener } from "./play.ts";

/** Plays a replay for someone who only watches. */
export interface Viewer {
  readonly playing: Signal<boolean>;
  /** A multiple of the run's own speed. */
  readonly speed: WritableSignal<number>;
  state(): State;
  frame(): Frame;
  /** From the start again, if it is at the end. */
  play(): void;
  pause(): void;
  seek(tick: number): void;
}

export interface ViewerListener extends Pick<PlayListener, "stepped" | "draw"> {
  /** The state is now another, so effects of the old one no longer apply. */
  jumped(): void;
}

export function createViewer(timeline: Timeline, smooth: boolean, listener: ViewerListener): Viewer {
  const { replay } = timeline;
  const playing = signal(false);
  const speed = signal(1);
  let position = timeline.seek(0);
  let pacer: Pacer | undefined;
  let loop: Loop | undefined;
  let time = 0;

  function pause(): void {
    loop?.stop();
    pacer = undefined;
    playing.set(false);
  }

  function seek(tick: number): void {
    pause();
    position = timeline.seek(tick);
    listener.jumped();
    listener.draw();
  }

  function step(): boolean {
    listener.stepped(playStep(replay, position), time);
    if (atEnd(replay, position)) seek(position.state.tick);
    return playing.get();
  }

  return {
    playing,
    speed,
    pause,
    seek,
    state: () => position.state,
    frame: () => ({ glide: smooth && pacer ? pacer.glide() : 1, time, highlight: false }),
    play() {
      if (atEnd(replay, position)) seek(0);
      if (playing.get() || atEnd(replay, position)) return;
      const pacing = createPacer({
        stepMs: () => replay.rules.stepMs(position.state) / speed.get(),
        graceMs: () => 0,
        step,
      });
      const tick = (ms: number): void => {
        time += ms * speed.get();
        pacing.pass(ms);
        listener.draw();
      };
      pacer = pacing;
      loop = startLoop(tick, smooth ? undefined : pacing.idleMs);
      playing.set(true);
    },
  };
}
