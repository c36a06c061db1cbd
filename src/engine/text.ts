export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

/** One message in every language, so that a missing translation is a type error. */
export type Text = Readonly<Record<Language, string>>;

/** Text that reads the same in every language: a number, a range, a name. */
export function verbatim(text: string): Text {
  return { en: text, zh: text };
}
