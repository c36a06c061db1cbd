import type { Message } from "../engine/message.ts";

/** Games ask for sounds by name. audio/ knows how each is made, and whether it buzzes too. */
export type Sound =
  "count" | "go" | "eat" | "crash" | "win" | "record" | "tick" | "pop" | "boom" | "warn" | "alarm" | "power";

export interface Feedback {
  readonly sound?: Sound;
  /** Shown for a moment beside the field, and read out. */
  readonly notice?: Message;
}
