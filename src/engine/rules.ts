import type { GenericSchema } from "valibot";
import { BadInput } from "./bad-input.ts";

/** A run's options, under the keys that links and replays use. */
export type Config = Readonly<Record<string, string | number | readonly string[]>>;

export type Command = readonly [name: string, ...numbers: number[]];

export type Outcome = "won" | "lost";

/** What every game's state holds. The whole of a state is plain, cloneable data. */
export interface State {
  /** The field's size, in the game's own units. */
  readonly width: number;
  readonly height: number;
  /** Steps taken. The engine keeps this and `elapsedMs`. */
  tick: number;
  elapsedMs: number;
  /** A whole number, 0 or more. */
  score: number;
  outcome: Outcome | null;
}

/** Something that happened in a step, for sound, effects and announcements. */
export interface GameEvent {
  readonly type: string;
}

/** The ends, included, between which one of a command's numbers must lie. The last may be optional. */
export type Range = readonly [min: number, max: number, optional?: "optional"];

/** One released state of a game's rules. A game adds its tables: whatever its revisions do differently. */
export interface Revision<C extends Config = Config> {
  /** Fills in defaults and drops what the mode does not use, so that equal set-ups are equal. */
  readonly config: GenericSchema<unknown, C>;
}

/**
 * A game without a screen. The same config, seed and commands give the same state everywhere, so
 * rules use no clock, no `Math.random`, and no maths but arithmetic, rounding and `sqrt`.
 */
export interface Rules<C extends Config = Config, S extends State = State, E extends GameEvent = GameEvent> {
  readonly game: string;
  /** Reads the set-up of a new run. A run that was written down is read by its own revision's schema. */
  readonly config: GenericSchema<unknown, C>;
  /** Revision 1 first. Every one stays playable. */
  readonly revisions: readonly Revision<C>[];
  /** The config keys whose values are lists. */
  readonly lists?: readonly string[];
  /** Each command's name, with a range for each number that follows it. */
  readonly commands: Readonly<Record<string, readonly Range[]>>;
  /** The revision that a new run of this set-up plays: the last one that changed it. */
  revision(config: C): number;
  start(config: C, seed: number, revision: number): S;
  /** Returns whether the command changed anything. One that did not is left out of the log. */
  applyCommand(state: S, command: Command): boolean;
  /** Takes one step in place. `state.tick` already counts it. */
  step(state: S): readonly E[];
  /** The next step's duration. */
  stepMs(state: S): number;
  /** The game's own fields of the public snapshot, sharing nothing with the state. */
  snapshot(state: S): object;
}

/** The schema and the tables that a run's revision number stands for. */
export function revisionOf<R extends Revision>(revisions: readonly R[], number: number): R {
  const revision = revisions[number - 1];
  if (!revision) throw new BadInput("error.newerRules", { revision: number });
  return revision;
}
