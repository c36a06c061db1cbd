import type { ComponentChildren } from "preact";
import type { Message } from "../engine/message.ts";
import type { Command, Config, GameEvent, Outcome, Rules, State } from "../engine/rules.ts";
import type { Artwork } from "../render/artwork.ts";
import type { WorldName } from "../render/worlds.ts";
import type { Collection } from "./collection.ts";
import type { Contest } from "./contest.ts";
import type { Daily } from "./daily.ts";
import type { Feedback, Music } from "./feedback.ts";
import type { Intent, Steering } from "./intent.ts";
import type { Levels } from "./levels.ts";
import type { Overlay } from "./overlay.ts";
import type { GameScreens } from "./screens.ts";
import type { Showcase } from "./showcase.ts";
import type { Illustration, TilePicture, View } from "./view.ts";

export interface Choice {
  readonly value: string | number;
  readonly label: Message;
}

/** One value of the config key `mode`, with its rules in a line and as a picture. */
export interface GameMode {
  readonly id: string;
  readonly name: Message;
  readonly summary: Message;
  readonly picture: TilePicture;
}

export interface Topic {
  readonly title: Message;
  readonly picture: TilePicture;
  readonly paragraphs: readonly Message[];
}

export interface HelpSection {
  readonly title: Message;
  /** A section's only topic needs no title of its own. */
  readonly topics: readonly Topic[] | readonly [Omit<Topic, "title">];
}

export interface Help {
  /** The paragraphs that explain each mode, by its id. */
  readonly modes: Readonly<Record<string, readonly Message[]>>;
  readonly sections?: readonly HelpSection[];
}

/** Config keys to set, or with `undefined` to take away. */
export type ConfigChange = Partial<Config>;

/** What a run adds to the player's progress, by name. Of two values under one name the higher stays. */
export type Earned = Readonly<Record<string, number>>;

/** A milestone, and the play time at which it was reached. */
export interface Split {
  readonly label: Message;
  readonly ms: number | null;
}

/** A control on the set-up screen, for one config key. */
export type Option = { readonly key: string; readonly label: Message } & (
  | { readonly kind: "choice"; readonly choices: readonly Choice[] }
  | { readonly kind: "slider"; readonly min: number; readonly max: number }
);

/** A number of the game's own, for the HUD, the result and the top 10. */
export interface Figure<S extends State = State> {
  readonly key: string;
  readonly label: Message;
  live(state: S): number;
  /** What the result and the top 10 keep. A figure without it is for the HUD alone. */
  listed?(state: S): number;
  /** The heading of a result with an outcome says it already. */
  readonly isInVerdict?: boolean;
  /** Whether it says how far a run has come, so that a waiting run is described by it. */
  readonly isProgress?: boolean;
  /** What the top 10 says in its place, where the number alone would mislead. */
  inWords?(value: number, outcome: string | null): Message | undefined;
}

/** Something besides steering that has a key. */
export interface Shortcut {
  readonly control: string;
  readonly label: Message;
  /** Values of `KeyboardEvent.key`. The first is the one that is shown. */
  readonly keys: readonly [string, ...string[]];
  /** Whose keys they are, if not the first player's. */
  readonly seat?: number;
  /** Its button on a gamepad, which acts for that gamepad's seat. */
  readonly gamepad?: "confirm" | "back";
}

/** A shortcut that has a button on the pause screen too. */
export interface Action extends Shortcut {
  /** What its button shows. */
  readonly face: string;
  /** The key of the figure that it changes. */
  readonly figure: string;
}

/** Turns intents into commands. A new one is made after each pause, so nothing stays held. */
export interface Controller<S extends State = State> {
  onIntent(intent: Intent, state: S): readonly Command[];
  /** For commands that gather between steps, such as a drag. */
  beforeStep?(state: S): readonly Command[];
}

export type MascotPose = "greeting" | "cheering" | "dizzy" | "asleep";

/** In the field's own units. */
export interface Place {
  readonly x: number;
  readonly y: number;
}

export interface Ending {
  readonly cause: Message;
  /** Where on the field it happened. The result leaves that place in sight. */
  readonly place?: Place;
  /** The result's heading, if the run has earned something in spite of how it ended. */
  readonly triumph?: Message | undefined;
}

/** What Home shows of a game. It is part of the first download, so it must not import the rules. */
export interface Cover {
  readonly name: Message;
  /** Home's tile, which opens the set-up screen of the same title. */
  readonly tile: { readonly title: Message; readonly note: Message; readonly picture: TilePicture };
  /** The game's character. The first game's greets the player on Home. */
  readonly mascot?: Readonly<Record<MascotPose, () => Promise<Artwork>>>;
  /** The mode that its levels have, if it has any. */
  readonly levelMode?: string;
  /** What the first game invites to today, beside its mascot on Home. */
  Sign?(): ComponentChildren;
  /** More tiles for Home, before and after the game's own. */
  Tiles?(props: { children: ComponentChildren }): ComponentChildren;
}

/** All that the shell knows of a game. */
export interface Game<C extends Config = Config, S extends State = State, E extends GameEvent = GameEvent>
  extends Cover {
  readonly rules: Rules<C, S, E>;
  readonly modes: readonly GameMode[];
  /** Settings previews themes and the player's pictures on the first game's that has one. */
  readonly sample?: () => Promise<Illustration>;
  help(): Promise<Help>;
  readonly screens?: GameScreens<C>;
  /** The config keys that a new player's set-up starts with, over the defaults. */
  firstChoices(uprightPhone: boolean): Config;
  options(config: C): readonly Option[];
  /** A run that is `watched` may be somebody else's, so its figures call nobody "You". */
  figures(config: C, watched?: boolean): readonly Figure<S>[];
  actions(config: C): readonly Action[];
  /** Keys that are part of playing, as steering is. */
  shortcuts?(state: S): readonly Shortcut[];
  /** For a set-up whose field fills the screen, with the game's own figures and controls over it. */
  overlay?(config: C): Promise<Overlay<S>> | undefined;
  /** For a set-up with several people, or with many rivals. */
  contest?(config: C): Promise<Contest<S>> | undefined;
  /** Whether the run stands still until a choice is made in the overlay's dialog. */
  isChoosing?(state: S): boolean;
  /** What runs must share to compete in one top 10. */
  category(state: S): Config;
  /** What a run that counts has earned so far. */
  earned?(state: S): Earned;
  readonly collection?: Collection<S, E>;
  readonly daily?: Daily;
  readonly levels?: Levels<C, S>;
  /** A config in a few words, without its mode. A category's keys may have replaced its own. */
  describe(config: Config): readonly Message[];
  /** What a set-up adds to its mode's rules, for a player who did not choose it or has forgotten. */
  specialRules?(config: C): readonly { readonly name: Message; readonly summary: Message }[];
  /** A match is won or lost, and has no score. */
  isMatch?(config: C): boolean;
  /** Who won a match, where the shell's words will not do. Without its listed `figures`, it stands for many. */
  matchWinner?(config: C, outcome: Outcome, figures?: Readonly<Record<string, number>>): Message | undefined;
  /** How many people steer, if not one. */
  seats?(config: C): number;
  splits?(state: S): readonly Split[];
  steering(config: C): Steering;
  controller(config: C): Controller<S>;
  /** How much longer than its duration the next step waits for the player. Timing only. */
  graceMs?(state: S): number;
  /** Gives the way to make a view. Home draws no run, so it need not wait for this code. */
  loadView(): Promise<() => View<S, E>>;
  /** Without it, a shared run is shown as it ended. */
  showcase?(): Promise<Showcase<S>>;
  feedback(event: E, state: S): Feedback;
  /** Where a run is played, given the world that the player has chosen. Without it, that is the Garden. */
  world?(config: C, chosen: WorldName): WorldName;
  music?(state: S, world: WorldName): Music;
  /** The result's heading, where "You win" or "Game over" will not do. */
  verdict?(state: S): Message | undefined;
  /** Where the player's piece is. The pause screen keeps to the other half of the field. */
  placeOfPlayer(state: S): Place;
  /** What ended a run that is won or lost. */
  ending(state: S): Ending;
  /** Where things are, for a screen reader to say on a pause. */
  narrate(state: S): Message;
}

/** A game in the registry. Its code, beyond its cover, is a file of its own. */
export interface GameEntry {
  readonly id: string;
  readonly cover: Cover;
  load(): Promise<Game>;
}
