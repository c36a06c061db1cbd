import { readdirSync, readFileSync } from "node:fs";
import arabic from "virtual:locales/ar";
import english from "virtual:locales/en";
import { parse } from "@messageformat/parser";
import { expect, onTestFinished, test, vi } from "vitest";
import { languageTags, readLocale, valuesOf } from "../../scripts/locales.ts";
import { dayFormat } from "../../src/app/format.ts";
import { loadTranslator } from "../../src/app/language.ts";
import { joined, message, translate, verbatim } from "../../src/engine/message.ts";
import { describe as wordsOf } from "../../src/games/snake/definition/describe.ts";
import { LEVEL_COUNT } from "../../src/games/snake/rules/journey/plan.ts";
import { localeOf } from "../../src/platform/locale.ts";

const namesIn = (locale) =>
  Object.fromEntries(
    Object.entries(locale).map(([key, text]) => [key, [...valuesOf(parse(text)).keys()].sort()]),
  );

const source = readdirSync("src", { recursive: true })
  .filter((file) => /(?<!\.d)\.tsx?$/.test(file))
  .map((file) => readFileSync(`src/${file}`, "utf8"))
  .join("\n");

test.each(languageTags().filter((tag) => tag !== "en"))(
  "%s has every message, no other, and the same values in each",
  (tag) => {
    expect(namesIn(readLocale(tag))).toEqual(namesIn(readLocale("en")));
  },
);

const choicesIn = (tokens) =>
  tokens.flatMap((token) =>
    token.cases ? [token, ...token.cases.flatMap((each) => choicesIn(each.tokens))] : [],
  );

test.each(languageTags())("%s keeps every case of a select, and has its own plural forms", (tag) => {
  const rules = new Intl.PluralRules(tag);
  const counts = Array.from({ length: 200 }, (_, count) => count);
  const selectCases = (text) =>
    choicesIn(parse(text)).flatMap(({ type, arg, cases }) =>
      type === "select" ? cases.map(({ key }) => `${arg} ${key}`) : [],
    );
  const en = readLocale("en");
  const faults = Object.entries(readLocale(tag)).flatMap(([key, text]) => {
    const lost = selectCases(en[key]).filter((each) => !selectCases(text).includes(each));
    // A plural without any named form says the same for every count, as "Lives: #" does.
    const unsaid = choicesIn(parse(text))
      .filter(({ type }) => type === "plural")
      .map(({ cases }) => cases.map((each) => each.key))
      .filter((forms) => forms.some((form) => /^(one|two|few|many)$/.test(form)))
      .flatMap((forms) =>
        counts
          .filter(
            (count) => count > 0 && !forms.includes(`=${count}`) && !forms.includes(rules.select(count)),
          )
          .slice(0, 1),
      );
    return [...lost, ...unsaid].map((fault) => `${key}: ${fault}`);
  });
  expect(faults).toEqual([]);
});

test("in Arabic a name or a size keeps its own direction, and digits are 0 to 9", () => {
  const say = (said) => translate(arabic(localeOf("ar", ["ar-EG"])), said);
  expect(say(message("challenge.named", { name: "Al!" }))).toContain("\u2068Al!\u2069");
  expect(say(message("snake.untitledMaze", { width: 16, height: 26 }))).toContain("\u206816×26\u2069");
  expect(say(verbatim("16×26"))).toBe("\u206816×26\u2069");
  expect(say(message("app.scoreOf", { score: 1250 }))).toContain("1,250");
});

test.each([
  ["es", ["es"], "116.980", "31/1/2027"],
  ["es", ["en-GB", "es", "es-MX", "es-ES"], "116,980", "31/1/2027"],
  ["es", ["es-419"], "116,980", "31/1/2027"],
  ["pt", ["pt-PT"], "116\u00a0980", "31/01/2027"],
  ["de", ["de-AT"], "116\u00a0980", "31.1.2027"],
  ["de", ["fr-CH"], "116.980", "31.1.2027"],
  ["en", ["en-IN"], "1,16,980", "31/1/2027"],
  ["en", ["en-US@posix"], "116,980", "1/31/2027"],
  ["zh-Hant", ["zh-CHT", "zh-Hant-HK"], "116,980", "31/1/2027"],
  ["ar", ["ar-SA"], "116,980", "31\u200f/1\u200f/2027"],
])("%s in a browser set to %j writes %s and %s", async (language, languages, grouped, day) => {
  vi.stubGlobal("navigator", { languages });
  onTestFinished(() => vi.unstubAllGlobals());
  const { t, number, locale } = await loadTranslator(language);
  expect(number(116_980)).toBe(grouped);
  expect(t("app.scoreOf", { score: 116_980 })).toContain(grouped);
  expect(t("tanks.livesLeft", { lives: 116_980 })).toContain(grouped);
  expect(dayFormat(locale, {})("2027-01-31")).toBe(day);
});

test("a range has word joiners, so that no line ends within it", () => {
  const say = (said) => translate(english("en"), said);
  expect(wordsOf({ speed: "11–19" }).map(say)).toEqual(["Speed 11\u2060–\u206019"]);
  expect(say(message("scores.tally", { won: 3, lost: 1 }))).toBe("3\u2060–\u20601");
});

test("every message is used", () => {
  // A key may be put together, as in `settings.${theme}`. Then the part that varies must stand somewhere in the source.
  const templates = Array.from(
    source.matchAll(/`(\w+\.[\w.]*)\$\{(?!string)[^}]+\}([\w.]*)`/g),
    ([, start, end]) => new RegExp(`^${start}([\\w-]+)${end}$`),
  );
  const isNamed = (word) =>
    Number(word) <= LEVEL_COUNT || new RegExp(`"${word}"|^\\s+${word}: [{\\[]`, "m").test(source);
  const isUsed = (key) =>
    source.includes(`"${key}"`) ||
    templates.some((template) => template.test(key) && isNamed(template.exec(key)[1]));
  expect(Object.keys(readLocale("en")).filter((key) => !isUsed(key))).toEqual(["language.name"]);
});

test("no source file holds a translation", () => {
  expect(
    source.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Arabic}\p{sc=Cyrillic}]{2,}/gu),
  ).toBeNull();
});

test("plurals agree, messages nest, and a player's text stays as it is", () => {
  const say = (said) => translate(english("en"), said);
  expect([0, 1, 2].map((lives) => say(message("tanks.livesLeft", { lives })))).toEqual([
    "No lives left",
    "1 life left",
    "2 lives left",
  ]);
  expect(
    say(message("import.settingsAdded", { names: joined(["app.sound", verbatim("app.home {x}")]) })),
  ).toBe("Settings added: Sound, app.home {x}.");
});
