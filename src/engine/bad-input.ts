import * as v from "valibot";
import type { Text } from "./text.ts";

/** A link, file or record that cannot be used. Its text names the cause. */
export class BadInput extends Error {
  readonly text: Text;

  constructor(text: Text) {
    super(text.en);
    this.text = text;
  }
}

const LONGEST_QUOTE = 40;

/** Shows a value from outside on one short line, whatever it holds. */
export function quote(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "[…]" : "{…}";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}

export function badValue(name: string, value: unknown, allowed: string): BadInput {
  return new BadInput({
    en: `${name} cannot be ${quote(value)} (allowed: ${allowed})`,
    zh: `${name} 不能是 ${quote(value)}（允许：${allowed}）`,
  });
}

export function tooLarge(what: Text, limit: string): BadInput {
  return new BadInput({
    en: `the ${what.en} is over the limit of ${limit}`,
    zh: `${what.zh}超过了 ${limit} 的上限`,
  });
}

export function notUtf8(): BadInput {
  return new BadInput({
    en: "the file is not UTF-8 text. If it is the right file, save it again with the encoding UTF-8",
    zh: "文件不是 UTF-8 文本。如果没有选错文件，请用 UTF-8 编码重新保存",
  });
}

export function fromNewerVersion(noun: Text, detail: string): BadInput {
  return new BadInput({
    en: `the ${noun.en} is from a newer version of Pocket Arcade (${detail}); update to open it`,
    zh: `此${noun.zh}来自更新版本的口袋街机（${detail}），请先更新`,
  });
}

function explain(issue: v.BaseIssue<unknown>, name: string): BadInput {
  if (issue.expected === "never") {
    return new BadInput({ en: `unknown key ${quote(issue.input)}`, zh: `未知的键 ${quote(issue.input)}` });
  }
  if (issue.input === undefined) return new BadInput({ en: `${name} is missing`, zh: `缺少 ${name}` });
  return badValue(name, issue.input, issue.message);
}

/**
 * The door for everything from outside. A schema's messages say only what is allowed ("1–25"),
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
