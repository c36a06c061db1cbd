import { type ReadonlySignal, signal } from "@preact/signals";
import type { Message } from "../engine/message.ts";
import type { Config, GameEvent, State } from "../engine/rules.ts";
import type { Game } from "../game/game.ts";
import type { Intent, Steering } from "../game/intent.ts";
import type { Frame } from "../game/view.ts";
import type { Teardown } from "../platform/listen.ts";
import { type Loop, startLoop } from "./loop.ts";
import { createPacer, type Pacer } from "./pacer.ts";

/** A run that waits for its player lets its effects play out for this long, and then draws nothing. */
const SETTLE_MS = 1200;

export type Phase = "countdown" | "running" | "paused" | "over";

/** All that happens in a session. The view, the sound, the status line and the saver each subscribe. */
export type SessionEvent =
  | { readonly type: "step"; readonly events: readonly GameEvent[] }
  | { readonly type: "phase"; readonly phase: Phase }
  /** A command has changed the state. */
  | { readonly type: "command" }
  /** The state is now another, so the effects of the old one no longer apply. */
  | { readonly type: "seek" }
  /** A puzzle has not taken a move. */
  | { readonly type: "refused"; readonly reason: Message }
  /** The field should be drawn. */
  | { readonly type: "frame" }
  /** A second of the countdown, and its end. */
  | { readonly type: "count" | "go" }
  /** The player wants another run like this one. */
  | { readonly type: "restart" }
  /** The run's result is on screen, and is a record. */
  | { readonly type: "record" }
  /** The result shows something that the player has just unlocked or done. */
  | { readonly type: "prize" }
  /** The result shows the first of the stars that the run earned. */
  | { readonly type: "stars"; readonly count: number }
  /** Our own code has thrown, and the run cannot go on. */
  | { readonly type: "fault" };

/** What moves a run on: a player in real time, or a replay. */
export interface Clock {
  state(): State;
  step(): readonly GameEvent[];
  /** A multiple of the run's own pace. */
  speed(): number;
  /** How much longer than its duration the next step waits. */
  graceMs(): number;
  /** Whether the run stands still for its player, as a level does before its first direction. */
  isWaiting(): boolean;
  /** Called after each step, to stop the session if that was the last. */
  afterStep(): void;
}

/** A run on screen, whether it is being played or watched. */
export interface Session {
  readonly game: Game;
  readonly config: Config;
  /** The day whose challenge it is. */
  readonly day?: string | undefined;
  readonly phase: ReadonlySignal<Phase>;
  /** It changes in place. Reading it in a component or a computed signal subscribes to every change. */
  state(): State;
  speed(): number;
  frame(): Frame;
  subscribe(listener: (event: SessionEvent) => void): Teardown;
  emit(event: SessionEvent): void;
  take(intent: Intent): void;
  /** How a gamepad steers the run now, or `null` while it should work the menus. */
  steering(): Steering | null;
  pause(): void;
  /** Stops every frame and timer. */
  close(): void;
}

/** The part that playing and watching share. */
export interface SessionCore extends Omit<Session, "take" | "steering" | "pause" | "close"> {
  /** Stops the clock, in this phase. */
  enter(phase: Phase): void;
  run(): void;
  /** Lets effects play on for a while after the last step. */
  drawFor(ms: number): void;
  /** Shows a change now, where frames have stopped or come only with steps. */
  wake(): void;
  /** Reports an error as a fault, and throws it on. */
  fail(error: unknown): never;
}

/** A session begins paused. Without `smooth` it draws only when something has changed. */
export function createSession(game: Game, config: Config, clock: Clock, smooth: boolean): SessionCore {
  const phase = signal<Phase>("paused");
  const changes = signal(0);
  const listeners = new Set<(event: SessionEvent) => void>();
  let pacer: Pacer | undefined;
  let loop: Loop | undefined;
  /** The clock for effects. It stands still while the game does. */
  let time = 0;
  let settledAt = 0;

  function emit(event: SessionEvent): void {
    if (event.type === "step" || event.type === "command" || event.type === "seek") changes.value += 1;
    for (const listener of [...listeners]) listener(event);
  }

  function fail(error: unknown): never {
    emit({ type: "fault" });
    throw error;
  }

  function stopLoop(): void {
    loop?.stop();
    loop = undefined;
  }

  function enter(next: Phase): void {
    stopLoop();
    pacer = undefined;
    if (phase.peek() === next) return;
    phase.value = next;
    emit({ type: "phase", phase: next });
  }

  function animate(pass: (ms: number) => void, sleepMs?: () => number): void {
    loop = startLoop((ms) => {
      try {
        time += ms * clock.speed();
        pass(ms);
        emit({ type: "frame" });
      } catch (error) {
        fail(error);
      }
    }, sleepMs);
  }

  function step(): boolean {
    emit({ type: "step", events: clock.step() });
    clock.afterStep();
    return phase.peek() === "running";
  }

  function keepPace({ pass, idleMs }: Pacer): void {
    settledAt = time + SETTLE_MS;
    function passOrRest(ms: number): void {
      pass(ms);
      if (!pacer) return;
      if (!clock.isWaiting()) settledAt = time + SETTLE_MS;
      else if (!smooth || time >= settledAt) {
        pass(game.rules.stepMs(clock.state()));
        stopLoop();
      }
    }
    animate(passOrRest, smooth ? undefined : idleMs);
  }

  function wake(): void {
    settledAt = time + SETTLE_MS;
    if (pacer && !loop) keepPace(pacer);
    loop?.wake();
  }

  return {
    game,
    config,
    phase,
    emit,
    enter,
    fail,
    speed: clock.speed,
    wake,
    frame: () => ({
      glide: smooth && pacer ? pacer.glide() : 1,
      time,
      highlight: phase.peek() === "countdown" || (clock.isWaiting() && clock.state().tick === 0),
      paused: phase.peek() === "paused",
      animated: smooth && loop !== undefined,
      smooth,
    }),

    state() {
      void changes.value;
      return clock.state();
    },

    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },

    run() {
      enter("running");
      const stepMs = (): number => game.rules.stepMs(clock.state()) / clock.speed();
      pacer = createPacer({ stepMs, graceMs: clock.graceMs, isWaiting: clock.isWaiting, step });
      keepPace(pacer);
    },

    drawFor(ms) {
      const end = time + ms;
      if (smooth) animate(() => time >= end && enter(phase.peek()));
    },
  };
}
