import type { Command, Config, GameEvent, Outcome, Rules, State } from "./rules.ts";

/** A command, with the number of steps that had been taken when it was given. */
export type LoggedCommand = readonly [tick: number, ...command: Command];

/** All that decides how a run begins. */
export interface Origin {
  readonly config: Config;
  readonly seed: number;
  readonly revision: number;
}

/** A run is its origin and its commands. The state is what the rules make of them. */
export interface Run extends Origin {
  readonly rules: Rules;
  readonly commands: LoggedCommand[];
  readonly state: State;
}

export interface Snapshot {
  readonly game: string;
  readonly tick: number;
  readonly score: number;
  readonly elapsedMs: number;
  readonly outcome: Outcome | null;
  readonly width: number;
  readonly height: number;
  readonly stepMs: number;
}

export function startRun(rules: Rules, { config, seed, revision }: Origin): Run {
  return { rules, config, seed, revision, commands: [], state: rules.start(config, seed, revision) };
}

/** Gives a command, and logs it if it changed anything. Returns whether it did. */
export function giveCommand({ rules, state, commands }: Run, command: Command): boolean {
  const applied = state.outcome === null && rules.applyCommand(state, command);
  if (applied) commands.push([state.tick, ...command]);
  return applied;
}

export function advance(rules: Rules, state: State): readonly GameEvent[] {
  state.elapsedMs += rules.stepMs(state);
  state.tick += 1;
  return rules.step(state);
}

export function snapshot(rules: Rules, state: State): Snapshot {
  const { tick, score, elapsedMs, outcome, width, height } = state;
  const stepMs = rules.stepMs(state);
  return {
    game: rules.game,
    tick,
    score,
    elapsedMs,
    outcome,
    width,
    height,
    stepMs,
    ...rules.snapshot(state),
  };
}
