import type { MessageTypes } from "./message-types.d.ts";

// A message is a key of locales/en.json with its values. It becomes words only on the screen, in the player's language.

export type MessageKey = keyof MessageTypes;
type PlainKey = { [Key in MessageKey]: MessageTypes[Key] extends undefined ? Key : never }[MessageKey];

/** The keys of the messages that take a value of this name. */
export type KeyWith<Name extends string> = {
  [Key in MessageKey]: MessageTypes[Key] extends Record<Name, unknown> ? Key : never;
}[MessageKey];

export type MessageArguments<Key extends MessageKey> = Key extends PlainKey
  ? []
  : [values: MessageTypes[Key]];

type PhraseData =
  | { readonly key: MessageKey; readonly values: object }
  | { readonly text: string }
  | { readonly parts: readonly Message[]; readonly separator: PlainKey };

declare const CHECKED: unique symbol;

/**
 * A message that is an object, and so cannot be taken for a string of text when it is the value of another.
 * Only this file's functions make one, so its values fit its key.
 */
export type Phrase = PhraseData & { readonly [CHECKED]: true };

const phraseOf = (data: PhraseData): Phrase => data as Phrase;

export type Message = PlainKey | Phrase;

export type MessageValue = string | number | Phrase;

/** A language's compiled messages. */
export interface Catalogue {
  /** The tag to give `Intl`. */
  readonly locale: string;
  readonly direction: "ltr" | "rtl";
  /** A message without values is its text. */
  messageAt(key: MessageKey): string | ((values: object) => string);
}

/** Text that keeps its own direction, whatever stands around it. Without this, Arabic shows "16×26" as "26×16". */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}

/** Text whose ranges stay on one line. Without this, a line may end within "11–19". */
export function unbroken(text: string): string {
  return text.replace(/[–〜～](?=[\d{])/g, "\u2060$&\u2060");
}

export function message<Key extends MessageKey>(key: Key, ...[values]: MessageArguments<Key>): Phrase {
  return phraseOf({ key, values: values ?? {} });
}

/** Text that reads the same in every language: a number, a range, a name. */
export function verbatim(text: string): Phrase {
  return phraseOf({ text });
}

export function joined(parts: readonly Message[], separator: PlainKey = "app.listSeparator"): Phrase {
  return phraseOf({ parts, separator });
}

/** A message as the value of another. */
export function nested(inner: Message): Phrase {
  return typeof inner === "string" ? message(inner) : inner;
}

export function translate(catalogue: Catalogue, source: Message): string {
  const phrase = nested(source);
  if ("text" in phrase) return catalogue.direction === "rtl" ? isolated(phrase.text) : phrase.text;
  if ("parts" in phrase) {
    return phrase.parts
      .map((part) => translate(catalogue, part))
      .join(translate(catalogue, phrase.separator));
  }
  const compiled = catalogue.messageAt(phrase.key);
  if (typeof compiled === "string") return compiled;
  const values = Object.entries(phrase.values).map(([name, value]: [string, MessageValue]) => [
    name,
    typeof value === "object" ? translate(catalogue, value) : value,
  ]);
  return compiled(Object.fromEntries(values));
}
