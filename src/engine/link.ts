import { BadInput, orBadInput, parse, quote, tooLarge } from "./bad-input.ts";
import type { Config, Rules } from "./rules.ts";
import { seedSchema } from "./schemas.ts";

export const LINK = { kind: "link", maxBytes: 256_000 } as const;

export function checkLinkSize(bytes: number): void {
  if (bytes > LINK.maxBytes) throw tooLarge(LINK.kind, `${LINK.maxBytes / 1000} kB`);
}

/** A link at the end of a sentence, or in brackets, may have taken this many marks along. */
const MOST_MARKS = 4;

export function withoutPunctuation(text: string, marks: number = MOST_MARKS): string {
  return text.slice(0, -marks) + text.slice(-marks).replace(/[\p{P}\p{S}\s]+$/u, "");
}

export interface SetupLink {
  readonly config: Config;
  readonly seed: number | undefined;
}

/** A set-up link's keys and values. The seed is last, so that the link does not end in a maze's punctuation. */
export function setupEntries(config: Config, seed?: number): [key: string, value: string][] {
  return Object.entries({ ...config, seed }).flatMap(([key, value = ""]) =>
    String(value) === "" ? [] : [[key, String(value)]],
  );
}

/** Reads a value as people type it: in any letter case, and with × for x. One of several lines is a text. */
function readValue(typed: string, isList: boolean): Config[string] {
  if (/[\r\n]/.test(typed)) return typed;
  const text = typed.trim().toLowerCase().replace("×", "x");
  if (isList) return text.split(/[\s,]+/).filter(Boolean);
  return /^\d{1,15}$/.test(text) ? Number(text) : text;
}

type Entry = readonly [key: string, value: string];

function readEntries(rules: Rules, entries: readonly Entry[]): SetupLink {
  const values = new Map<string, Config[string]>();
  for (const [typedKey, typed] of entries) {
    const key = typedKey.trim().toLowerCase();
    const value = readValue(typed, rules.lists?.includes(key) ?? false);
    if (values.has(key) && String(values.get(key)) !== String(value)) {
      throw new BadInput("error.givenTwice", { key: quote(key) });
    }
    values.set(key, value);
  }
  const { seed, ...config } = Object.fromEntries(values);
  return {
    config: parse(rules.config, config, "config"),
    seed: seed === undefined ? undefined : parse(seedSchema, seed, "seed"),
  };
}

/** Punctuation is taken off the end a mark at a time, and only if need be, since a maze ends in its own. */
export function readSetupLink(rules: Rules, given: Iterable<Entry>): SetupLink {
  const entries = [...given].filter(([key, value]) => value !== "" || withoutPunctuation(key) !== "");
  const [key = "", value = ""] = entries.at(-1) ?? [];
  const link = orBadInput(() => readEntries(rules, entries));
  if (!(link instanceof BadInput)) return link;
  for (let marks = 1; marks <= MOST_MARKS; marks++) {
    const trimmed = orBadInput(() =>
      readEntries(rules, entries.with(-1, [key, withoutPunctuation(value, marks)])),
    );
    if (!(trimmed instanceof BadInput)) return trimmed;
  }
  throw link;
}
