import type { ComponentChildren } from "preact";
import type { Direction } from "../engine/direction.ts";
import type { Message } from "../engine/message.ts";
import type { Config, State } from "../engine/rules.ts";
import type { Look } from "../render/surface.ts";

/** What the player has earned, by name. A value only ever grows, and clearing scores leaves it alone. */
export type Progress = ReadonlyMap<string, number>;

export interface LevelProps<S extends State = State> {
  /** It changes in place. A component that calls this renders again with every change. */
  readonly state: () => S;
  readonly look: Look;
}

/** A game's designed levels, which are played in order from a map. */
export interface Levels<C extends Config = Config, S extends State = State> {
  /** The path of the map's screen, and the slot that a level waits in. */
  readonly path: string;
  /** What the keys of the levels' progress begin with. */
  readonly progressPrefix: string;
  /** Whether a config, or a category, is one of the levels. */
  has(config: Config): boolean;
  /** The level that the player has come to. */
  current(progress: Progress): C;
  stars(progress: Progress): number;
  /** After the last there is none, and the map's `?end` shows the ending. */
  next(config: C): C | undefined;
  /** The same level at a gentler pace, if it has one. */
  slower(config: C): C | undefined;
  /** What there is to know of a level, in a line. */
  idea(config: C): Message | undefined;
  /** A puzzle takes one move for each direction, and has Undo. */
  isPuzzle(config: C): boolean;
  /** Whether nothing will move until a direction is given. */
  isWaiting(state: S): boolean;
  /** Why a puzzle has not taken a move. */
  refusal(state: S, way: Direction): Message;
  /** In the HUD: how near the goal is, and the stars. */
  Goal(props: LevelProps<S>): ComponentChildren;
  Stars(props: LevelProps<S>): ComponentChildren;
  /** Over the HUD, before a first try. */
  Briefing(props: LevelProps<S>): ComponentChildren;
  /** Over the field. */
  Guide(props: LevelProps<S> & { readonly isPaused: boolean }): ComponentChildren;
  /** On the result, in place of the run's figures. */
  Report(props: LevelProps<S>): ComponentChildren;
}
