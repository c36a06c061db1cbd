import type { ComponentChildren } from "preact";
import { addDays, isDay } from "../engine/days.ts";
import type { Message } from "../engine/message.ts";
import type { State } from "../engine/rules.ts";
import type { Origin } from "../engine/run.ts";
import type { WorldName } from "../render/worlds.ts";
import type { Earned } from "./game.ts";

/** A run of a daily challenge, as it stands. */
export interface Attempt {
  readonly day: string;
  readonly score: number;
  /** Whether it was begun after its day was over. */
  readonly isLate: boolean;
  readonly isSteered: boolean;
  /** Whether it was begun by a version in which its day had another challenge. */
  readonly isSuperseded: boolean;
}

/** A game's challenge of the day: one set-up and seed for everyone, with a top 10 of its own. */
export interface Daily {
  /** The path of the game's screen for it, which is also the slot that its runs wait in. */
  readonly path: string;
  /** The same for a past day, whose run must not end today's. */
  readonly pastPath: string;
  readonly title: Message;
  /** `date` is in the player's language. Everywhere else a day is written as 2026-01-31. */
  nameOf(date: string): Message;
  originOf(day: string): Origin;
  /** The seed of that origin, which is far quicker to work out. */
  seedOf(day: string): number;
  worldOf(day: string): WorldName;
  earned(attempt: Attempt): Earned;
  /** The result's heading, if there is something to cheer. */
  triumph(day: string, earned: Earned): Message | undefined;
  /** In the HUD, in place of the best score. The state changes in place. */
  Target(props: { day: string; earned: Earned; state: () => State }): ComponentChildren;
}

/** The day, if a run is its challenge. One from a stored record may be any text. */
export function dayOfChallenge(daily: Daily | undefined, origin: Origin, day = today()): string | undefined {
  const spell = ({ config, seed, revision }: Origin): string => JSON.stringify([config, seed, revision]);
  return daily && isDay(day) && spell(origin) === spell(daily.originOf(day)) ? day : undefined;
}

/** The day of the last year whose challenge a run is, since a link names none. Its sender's date may be tomorrow. */
export function recentDayOf(daily: Daily | undefined, origin: Origin): string | undefined {
  const tomorrow = addDays(today(), 1);
  return Array.from({ length: 367 }, (_, daysAgo) => addDays(tomorrow, -daysAgo)).find(
    (day) => daily?.seedOf(day) === origin.seed && dayOfChallenge(daily, origin, day),
  );
}

/** Today on the player's own calendar, as 2026-01-31. */
export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}
