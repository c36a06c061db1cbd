import * as v from "valibot";
import { isolated } from "./message.ts";
import { MAX_NAME_LENGTH, wholeNumber } from "./schemas.ts";

/** Whose a shared run is. It is only for show: the rules never see it, and nothing vouches for it. */
export interface Sender {
  /** Empty, if they gave none. */
  readonly name: string;
  /** The id of what they wore in each slot, such as `skin`. */
  readonly outfit: Readonly<Record<string, string>>;
  /** The challenge that the run was raced against. */
  readonly answers?: { readonly name: string; readonly score: number } | undefined;
}

export const ANONYMOUS: Sender = { name: "", outfit: {} };

/** A name as one line, without what would turn or overrun the text around it. */
export function cleanName(typed: string): string {
  const line = typed
    .replace(/[\p{Bidi_Control}\p{Cs}]/gu, "")
    .replace(/[\p{Cc}\s]+/gu, " ")
    .replace(/(\p{M}{4})\p{M}+/gu, "$1")
    .trim();
  const name = [...line].slice(0, MAX_NAME_LENGTH).join("").trim();
  return /[^\p{Default_Ignorable_Code_Point} ]/u.test(name) ? name : "";
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name for use in a sentence. One that runs from right to left must not take the figures beside it along. */
export function nameInSentence(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? isolated(name) : name;
}

const nameSchema = v.fallback(v.pipe(v.string(), v.transform(cleanName)), "");
const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{0,32}$/));

const senderSchema = v.object({
  name: nameSchema,
  outfit: v.fallback(v.record(idSchema, idSchema), {}),
  answers: v.fallback(v.optional(v.object({ name: nameSchema, score: wholeNumber(0) })), undefined),
});

/** The sender of a challenge or a replay file. Whatever is wrong with it is left out, since the run is good without. */
export function senderIn(json: unknown): Sender | undefined {
  const read = v.safeParse(v.object({ sender: senderSchema }), json);
  return read.success ? read.output.sender : undefined;
}
