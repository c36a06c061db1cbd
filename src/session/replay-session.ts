import { signal } from "@preact/signals";
import { atEnd, playStep } from "../engine/playback.ts";
import type { Timeline } from "../engine/timeline.ts";
import type { Game } from "../game/game.ts";
import { type Clock, createSession, type Session } from "./session.ts";

/** A replay on screen. It touches no storage, so watching can never change a score. */
export interface ReplaySession extends Session {
  setSpeed(speed: number): void;
  /** From the start again, if it is at the end. */
  play(): void;
  toggle(): void;
  /** Jumps to a tick, and pauses. */
  seek(tick: number): void;
}

export function createReplaySession(game: Game, timeline: Timeline, smooth: boolean): ReplaySession {
  const { replay } = timeline;
  const speed = signal(1);
  let position = timeline.seek(0);

  const clock: Clock = {
    state: () => position.state,
    speed: () => speed.value,
    graceMs: () => 0,
    isWaiting: () => false,
    step: () => playStep(replay, position),
    afterStep: () => atEnd(replay, position) && seek(position.state.tick),
  };
  const core = createSession(game, replay.config, clock, smooth);
  const pause = (): void => core.enter(position.state.outcome === null ? "paused" : "over");

  function seek(tick: number): void {
    try {
      position = timeline.seek(tick);
      pause();
      core.emit({ type: "seek" });
      core.emit({ type: "frame" });
    } catch (error) {
      core.fail(error);
    }
  }

  function play(): void {
    if (atEnd(replay, position)) seek(0);
    if (!atEnd(replay, position)) core.run();
  }

  const toggle = (): void => (core.phase.peek() === "running" ? pause() : play());

  return {
    ...core,
    play,
    pause,
    toggle,
    seek,
    close: pause,
    steering: () => null,
    take: (intent) => intent.kind === "press" && intent.control === "pause" && toggle(),
    setSpeed(next) {
      speed.value = next;
    },
  };
}
