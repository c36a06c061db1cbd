import { LANGUAGES } from "virtual:locales";
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import {
  type Catalogue,
  type Message,
  type MessageArguments,
  type MessageKey,
  message,
  type Phrase,
  translate,
} from "../engine/message.ts";
import { type Settings, setting } from "../game/settings.ts";
import { localeOf } from "../platform/locale.ts";
import { nearestLanguage } from "../platform/nearest-language.ts";

export { LANGUAGES };

const DEFAULT_LANGUAGE = "en";
/** Settings load too late to fetch a language early, so its tag is left here for scripts/start-up.ts. */
const LANGUAGE_KEY = "pocket-arcade-language";
const TAGS = Object.keys(LANGUAGES);

export const LANGUAGE = setting(
  "language",
  v.picklist(TAGS),
  nearestLanguage(navigator.languages, TAGS) ?? DEFAULT_LANGUAGE,
);

/** Puts messages and numbers into one language. */
export interface Translator extends Pick<Catalogue, "locale" | "direction"> {
  readonly language: string;
  t(message: Message): string;
  t<Key extends MessageKey>(key: Key, ...values: MessageArguments<Key>): string;
  number(value: number): string;
}

/** Rejects if the language's file cannot be fetched. */
export async function loadTranslator(language: string): Promise<Translator> {
  const catalogue = (await LANGUAGES[language]?.load())?.default(localeOf(language, navigator.languages));
  if (!catalogue) throw new Error(`There is no locales/${language}.json`);
  const { locale, direction } = catalogue;
  let numbers: Intl.NumberFormat | undefined;
  return {
    language,
    locale,
    direction,
    t: <Key extends MessageKey>(source: Key | Phrase, ...values: MessageArguments<Key>) =>
      translate(catalogue, typeof source === "string" ? message(source, ...values) : source),
    number(value) {
      numbers ??= new Intl.NumberFormat(locale);
      return numbers.format(value);
    },
  };
}

/** Follows the language setting, and loads only the language in use. The page stays as it is if one cannot be had. */
export async function watchLanguage(
  settings: Settings,
  onFailure: () => void,
): Promise<ReadonlySignal<Translator>> {
  const translator = signal(
    await loadTranslator(settings.get(LANGUAGE)).catch(() => loadTranslator(DEFAULT_LANGUAGE)),
  );
  effect(() => {
    const wanted = settings.get(LANGUAGE);
    if (wanted === translator.peek().language) return;
    loadTranslator(wanted).then((loaded) => {
      if (settings.get(LANGUAGE) === wanted) translator.value = loaded;
    }, onFailure);
  });
  effect(() => {
    document.documentElement.lang = translator.value.language;
    document.documentElement.dir = translator.value.direction;
    document.title = translator.value.t("app.appName");
    try {
      localStorage.setItem(LANGUAGE_KEY, translator.value.language);
    } catch {
      // With storage blocked no language is remembered, so the browser's is the right one to fetch.
    }
  });
  return translator;
}
