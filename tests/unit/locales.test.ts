import { readdirSync, readFileSync } from "node:fs";
import arabic from "virtual:locales/ar";
import english from "virtual:locales/en";
import { parse } from "@messageformat/parser";
import { expect, test } from "vitest";
import { languageTags, readLocale, valuesOf } from "../../scripts/locales.ts";
import { joined, message, translate, verbatim } from "../../src/engine/message.ts";
import { LEVEL_COUNT } from "../../src/games/snake/rules/journey/plan.ts";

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
  const say = (said) => translate(arabic, said);
  expect(say(message("challenge.named", { name: "Al!" }))).toContain("\u2068Al!\u2069");
  expect(say(message("snake.untitledMaze", { width: 16, height: 26 }))).toContain("\u206816×26\u2069");
  expect(say(verbatim("16×26"))).toBe("\u206816×26\u2069");
  expect(say(message("app.scoreOf", { score: 1250 }))).toContain("1,250");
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
  const say = (said) => translate(english, said);
  expect([0, 1, 2].map((lives) => say(message("tanks.livesLeft", { lives })))).toEqual([
    "No lives left",
    "1 life left",
    "2 lives left",
  ]);
  expect(
    say(message("import.settingsAdded", { names: joined(["app.sound", verbatim("app.home {x}")]) })),
  ).toBe("Settings added: Sound, app.home {x}.");
});
