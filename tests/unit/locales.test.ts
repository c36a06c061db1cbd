import { readdirSync, readFileSync } from "node:fs";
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
  expect(source.match(/\p{Script=Han}+/gu)).toBeNull();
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
