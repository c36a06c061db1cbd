import type { Message } from "../engine/message.ts";
import type { Origin } from "../engine/run.ts";

/** A game's challenge of the day: one set-up and seed for everyone, with a top 10 of its own. */
export interface Daily {
  /** The path of the game's screen for it, which is also the slot that its runs wait in. */
  readonly path: string;
  readonly title: Message;
  /** Days are written as 2026-01-31. */
  nameOf(day: string): Message;
  originOf(day: string): Origin;
}

/** Today on the player's own calendar, as 2026-01-31. */
export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}
