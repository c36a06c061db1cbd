import { isDirection } from "../engine/direction.ts";
import type { Command, GameEvent } from "../engine/rules.ts";
import { advance, give, type Run } from "../engine/run.ts";
import type { Game } from "../kit/game.ts";
import type { Drag, Intent } from "../kit/intent.ts";
import { type Signal, signal } from "../kit/signal.ts";
import type { Frame } from "../kit/view.ts";
import { type Loop, startLoop } from "./loop.ts";
import { createPacer, type Pacer } from "./pacer.ts";

export type Phase = "countdown" | "running" | "paused" | "over";

const COUNTDOWN_SECONDS = 3;
/** A drag ends the countdown once it has gone this share of the field's width. A resting finger trembles less. */
const STARTING_DRAG = 0.03;
/** Effects play on for this long after the last step. */
const OUTRO_MS = 900;

export interface PlayListener {
  /** A step was taken, at that time on the effects clock. */
  stepped(events: readonly GameEvent[], time: number): void;
  /** A command changed the state. */
  obeyed(): void;
  draw(): void;
  /** The game threw an error in a step, a command or a frame, and cannot go on. */
  failed(): void;
}

/** A run in a player's hands: its phases, its clock and its controls. */
export interface Play {
  readonly phase: Signal<Phase>;
  /** The second that the countdown shows, or 0. */
  readonly count: Signal<number>;
  frame(): Frame;
  /** False if a step threw half way, which leaves a state that must not be saved. */
  intact(): boolean;
  /** Counts down, if paused. */
  resume(): void;
  pause(): void;
  /** Ends a paused run where it stands. */
  end(): void;
  /** Pauses without drawing, and stops every frame and timer, even those of the ending. */
  stop(): void;
  take(intent: Intent): void;
}

/** A play begins paused. Without `smooth` it draws only when something has changed. */
export function createPlay(game: Game, run: Run, smooth: boolean, listener: PlayListener): Play {
  const { rules, state } = run;
  const phase = signal<Phase>("paused");
  const count = signal(0);
  let controller = game.controller(run.config);
  let pacer: Pacer | undefined;
  let loop: Loop | undefined;
  let countdown = 0;
  let time = 0;
  let intact = true;
  /** The directions that are down, in any phase. */
  const held = new Set<string>();
  /** How far each finger has dragged during the countdown. */
  const drags = new Map<number, Drag>();

  function guarded<Input>(work: (input: Input) => void): (input: Input) => void {
    return (input) => {
      try {
        work(input);
      } catch (error) {
        listener.failed();
        throw error;
      }
    };
  }

  function enter(next: Phase): void {
    clearTimeout(countdown);
    loop?.stop();
    loop = undefined;
    pacer = undefined;
    drags.clear();
    count.set(0);
    phase.set(next);
  }

  function giveAll(commands: readonly Command[]): boolean {
    return commands.filter((command) => give(run, command)).length > 0;
  }

  function step(): boolean {
    intact = false;
    giveAll(controller.beforeStep?.(state) ?? []);
    const events = advance(rules, state);
    intact = true;
    listener.stepped(events, time);
    if (state.outcome !== null) finish();
    return state.outcome === null;
  }

  function finish(): void {
    enter("over");
    const end = time + OUTRO_MS;
    if (!smooth) return;
    loop = startLoop((ms) => {
      time += ms;
      if (time >= end) loop?.stop();
      listener.draw();
    });
  }

  function go(): void {
    enter("running");
    for (const control of held) controller.onIntent({ kind: "held", control }, state);
    const pacing = createPacer({
      stepMs: () => rules.stepMs(state),
      graceMs: () => game.graceMs?.(state) ?? 0,
      step,
    });
    const tick = (ms: number): void => {
      time += ms;
      pacing.pass(ms);
      listener.draw();
    };
    pacer = pacing;
    loop = startLoop(guarded(tick), smooth ? undefined : pacing.idleMs);
    listener.draw();
  }

  function stop(): void {
    enter(phase.get() === "over" ? "over" : "paused");
    controller = game.controller(run.config);
  }

  /** What an intent in the countdown does to the run, if it is enough to start it. */
  function starting(intent: Intent): Intent | undefined {
    if (intent.kind !== "drag") return intent.kind === "press" ? intent : undefined;
    const { dx = 0, dy = 0 } = drags.get(intent.finger) ?? {};
    const whole = { ...intent, dx: dx + intent.dx, dy: dy + intent.dy };
    drags.set(intent.finger, whole);
    return Math.hypot(whole.dx, whole.dy) >= STARTING_DRAG * state.width ? whole : undefined;
  }

  function take(given: Intent): void {
    const steers = given.kind === "drag" || isDirection(given.control);
    if (given.kind === "release") held.delete(given.control);
    else if (steers && given.kind !== "drag") held.add(given.control);
    if (phase.get() === "over" || (steers && phase.get() === "paused")) return;
    const starts = steers && phase.get() === "countdown";
    const intent = starts ? starting(given) : given;
    if (!intent) return;
    if (starts) go();
    if (!giveAll(controller.onIntent(intent, state))) return;
    listener.obeyed();
    loop?.wake();
  }

  function countFrom(second: number): void {
    count.set(second);
    countdown = setTimeout(() => (second > 1 ? countFrom(second - 1) : go()), 1000);
  }

  return {
    phase,
    count,
    frame: () => ({
      glide: smooth && pacer ? pacer.glide() : 1,
      time,
      highlight: phase.get() === "countdown",
    }),
    intact: () => intact,

    resume() {
      if (phase.get() !== "paused") return;
      enter("countdown");
      countFrom(COUNTDOWN_SECONDS);
      listener.draw();
    },

    pause() {
      stop();
      listener.draw();
    },

    end: () => phase.get() === "paused" && enter("over"),

    stop,

    take: guarded(take),
  };
}
