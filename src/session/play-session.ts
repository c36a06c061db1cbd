import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Direction, isDirection } from "../engine/direction.ts";
import { undoCommand } from "../engine/playback.ts";
import type { Command } from "../engine/rules.ts";
import { advance, giveCommand } from "../engine/run.ts";
import type { Drag, Held, Intent } from "../game/intent.ts";
import { type ActiveRun, actionsOf, dayShownOf, isPuzzle, LONG_RUN_MS, levelsOf } from "./active-run.ts";
import { type Clock, createSession, type Phase, type Session } from "./session.ts";

const COUNTDOWN_SECONDS = 3;
/** A drag ends the countdown once it has gone this share of the field's width. A resting finger trembles less. */
const STARTING_DRAG = 0.03;
/** Effects play on for this long after the last step. */
const OUTRO_MS = 900;

/** The two ways to give up a paused run. */
export type GivingUp = "restart" | "end";

/** A run in a player's hands: its countdown, its controls and its end. */
export interface PlaySession extends Session {
  readonly active: ActiveRun;
  /** The second that the countdown shows, or 0. */
  readonly count: ReadonlySignal<number>;
  /** False if a step threw half way, which leaves a state that must not be saved. */
  isIntact(): boolean;
  /** Whether it stands still until a direction is given, or a choice is made. */
  isWaiting(): boolean;
  /** Counts down, if paused. A puzzle, and a run that waits, need no countdown. */
  resume(): void;
  /** Ends a paused run where it stands. */
  end(): void;
  /** Gives up a paused run. A long one only gets a `doubt`, until the player `isSure`. */
  giveUp(how: GivingUp, isSure?: boolean): void;
  readonly doubt: Signal<GivingUp | null>;
}

/** `held` has the directions that are down. They may have been since before this run. */
export function createPlaySession(active: ActiveRun, smooth: boolean, held: Held): PlaySession {
  const { game, run } = active;
  const { rules, config, state } = run;
  const count = signal(0);
  const doubt = signal<GivingUp | null>(null);
  /** How far each finger has dragged during the countdown. */
  const drags = new Map<number, Drag>();
  const levels = levelsOf(active);
  const isChoosing = (): boolean => game.isChoosing?.(state) ?? false;
  const isWaiting = (): boolean => state.outcome === null && (levels?.isWaiting(state) ?? isChoosing());
  /** A puzzle's moves that were given while an earlier one was being made. */
  const moves: Direction[] = [];
  let controller = game.controller(config);
  let countdown = 0;
  let intact = true;

  const giveAll = (commands: readonly Command[]): boolean =>
    commands.filter((command) => giveCommand(run, command)).length > 0;

  const clock: Clock = {
    state: () => state,
    speed: () => 1,
    graceMs: () => game.graceMs?.(state) ?? 0,
    isWaiting,
    step() {
      intact = false;
      giveAll(controller.beforeStep?.(state) ?? []);
      const events = advance(rules, state);
      intact = true;
      return events;
    },
    afterStep() {
      makeMove();
      if (state.outcome === null) return;
      core.enter("over");
      core.drawFor(OUTRO_MS);
    },
  };
  const core = createSession(game, config, clock, smooth);
  const isIn = (...phases: Phase[]): boolean => phases.includes(core.phase.peek());

  function makeMove(): void {
    const way = isWaiting() ? moves.shift() : undefined;
    if (!way || !levels) return;
    if (giveCommand(run, [way])) core.emit({ type: "command" });
    else {
      // Those that follow were meant for a board on which this one had been made.
      moves.length = 0;
      core.emit({ type: "refused", reason: levels.refusal(state, way) });
    }
  }

  /** A move that has yet to be made is the first to be taken back. */
  function undo(): void {
    if (!isPuzzle(active) || !isIn("running") || moves.pop() || !undoCommand(run)) return;
    core.emit({ type: "seek" });
    core.wake();
  }

  function stopCounting(): void {
    clearTimeout(countdown);
    drags.clear();
    count.value = 0;
  }

  function go(): void {
    stopCounting();
    for (const intent of held.values()) controller.onIntent(intent, state);
    core.run();
    core.emit({ type: "go" });
    core.emit({ type: "frame" });
  }

  function countFrom(second: number): void {
    count.value = second;
    core.emit({ type: "count" });
    countdown = setTimeout(() => (second > 1 ? countFrom(second - 1) : go()), 1000);
  }

  function resume(): void {
    if (!isIn("paused")) return;
    doubt.value = null;
    if (isWaiting() || isPuzzle(active)) go();
    else {
      core.enter("countdown");
      countFrom(COUNTDOWN_SECONDS);
      core.emit({ type: "frame" });
    }
  }

  function close(): void {
    stopCounting();
    moves.length = 0;
    core.enter(isIn("over") ? "over" : "paused");
    controller = game.controller(config);
  }

  function pause(): void {
    if (!isIn("countdown", "running")) return;
    close();
    core.emit({ type: "frame" });
  }

  function end(): void {
    if (isIn("paused")) core.enter("over");
  }

  function giveUp(how: GivingUp, isSure = false): void {
    if (!isSure && state.elapsedMs > LONG_RUN_MS) doubt.value = how;
    else if (how === "end") end();
    else core.emit({ type: "restart" });
  }

  /** What an intent in the countdown does to the run, if it is enough to start it. */
  function starting(intent: Intent): Intent | undefined {
    if (intent.kind !== "drag") return intent.kind === "press" ? intent : undefined;
    const { dx = 0, dy = 0 } = drags.get(intent.finger) ?? {};
    const total = { ...intent, dx: dx + intent.dx, dy: dy + intent.dy };
    drags.set(intent.finger, total);
    return Math.hypot(total.dx, total.dy) >= STARTING_DRAG * state.width ? total : undefined;
  }

  function controlPuzzle(intent: Intent): void {
    if (intent.kind !== "press" || !isDirection(intent.control) || !isIn("running")) return;
    moves.push(intent.control);
    makeMove();
    core.wake();
  }

  function control(given: Intent): void {
    const steers = given.kind === "drag" || isDirection(given.control);
    const isAction = !steers && actionsOf(active).some((action) => action.control === given.control);
    if (isIn("over") || (isIn("paused") && !isAction)) return;
    const starts = steers && isIn("countdown");
    const intent = starts ? starting(given) : given;
    if (!intent) return;
    if (starts) go();
    if (!giveAll(controller.onIntent(intent, state))) return;
    core.emit({ type: "command" });
    core.wake();
  }

  return {
    ...core,
    active,
    day: dayShownOf(active),
    count,
    resume,
    pause,
    close,
    isWaiting,
    isIntact: () => intact,
    end,
    giveUp,
    doubt,
    steering: () => (isIn("countdown", "running") && !isChoosing() ? game.steering(config) : null),

    take(intent) {
      const pressed = intent.kind === "press" && intent.control;
      try {
        if (pressed === "pause") (isIn("paused") ? resume : pause)();
        else if (pressed === "undo") undo();
        else if (pressed !== "restart") (isPuzzle(active) ? controlPuzzle : control)(intent);
        else if (isIn("paused")) giveUp("restart");
        else if (isIn("over")) core.emit({ type: "restart" });
      } catch (error) {
        core.fail(error);
      }
    },
  };
}
