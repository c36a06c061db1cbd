import * as v from "valibot";
import { type Message, type MessageArguments, type MessageKey, message } from "./message.ts";

type ErrorKey = Extract<MessageKey, `error.${string}`>;

/** A link, file or record that cannot be used. Its code and values name the cause, as a message. */
export class BadInput<Code extends ErrorKey = ErrorKey> extends Error {
  readonly reason: Message;

  constructor(code: Code, ...values: MessageArguments<Code>) {
    super();
    this.name = `BadInput ${code}`;
    this.reason = message(code, ...values);
  }
}

/** What a player can hand in. The messages about files choose their sentence by it. */
export type InputKind = "backup" | "link" | "maze" | "picture" | "replay" | "run";

const LONGEST_QUOTE = 40;

/** Shows a value from outside on one short line, whatever it holds. */
export function quote(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "[…]" : "{…}";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}

export function badValue(name: string, value: unknown, allowed: string): BadInput {
  return new BadInput("error.badValue", { name, value: quote(value), allowed });
}

export function tooLarge(kind: InputKind, limit: string): BadInput {
  return new BadInput("error.tooLarge", { kind, limit });
}

function explain(issue: v.BaseIssue<unknown>, name: string): BadInput {
  if (issue.expected === "never") {
    return new BadInput("error.unknownKey", { key: quote(issue.input) });
  }
  if (issue.input === undefined) return new BadInput("error.missing", { name });
  return badValue(name, issue.input, issue.message);
}

/**
 * Checks anything that comes from outside. A schema's messages say only what is allowed ("1–25"),
 * which needs no translation. `root` names the input as a whole, and `prefix` goes before the name of a part.
 */
export function parse<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
  root: string,
  prefix = "",
): Output {
  const result = v.safeParse(schema, input, { abortEarly: true, message: ({ expected }) => expected ?? "" });
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  // A bad word in a list is quoted, which says more than its place does.
  throw explain(result.issues[0], path === null ? root : prefix + path.replace(/\.\d+$/, ""));
}

/** Gives the `BadInput` that reading threw in place of a result. Any other error is a fault of ours. */
export function orBadInput<Result>(read: () => Result): Result | BadInput {
  try {
    return read();
  } catch (error) {
    return asBadInput(error);
  }
}

export function asBadInput(error: unknown): BadInput {
  if (error instanceof BadInput) return error;
  throw error;
}

export function passes(check: () => unknown): boolean {
  return !(orBadInput(check) instanceof BadInput);
}
