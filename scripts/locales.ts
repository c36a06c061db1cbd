import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import { parse, type Select, type Token } from "@messageformat/parser";
import type { Plugin } from "vite";
import { isolated, unbroken } from "../src/engine/message.ts";

const FOLDER = "locales";
const TYPES_FILE = "src/engine/message-types.d.ts";
const LIST_ID = "virtual:locales";
const KEYS_ID = "virtual:locales-keys";

/** Each file in locales/ is a language, named by its tag. */
export function languageTags(): string[] {
  return readdirSync(FOLDER).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);
}

export function readLocale(tag: string): Record<string, string> {
  return JSON.parse(readFileSync(`${FOLDER}/${tag}.json`, "utf8"));
}

/**
 * The types of the `select` arguments whose `other` stands for values that the message does not name.
 * Any argument that is not here takes the names of its cases, "other" among them.
 */
const SELECT_TYPES: Readonly<Record<string, string>> = {
  heading: 'import("./direction.ts").Direction',
  kind: 'import("./bad-input.ts").InputKind',
};

function selectType({ arg, cases }: Select): string {
  const union = (keys: string[]): string => keys.map((key) => JSON.stringify(key)).join(" | ") || "never";
  const keys = cases.map(({ key }) => key);
  const values = SELECT_TYPES[arg];
  return values ? `Selected<${values}, ${union(keys.filter((key) => key !== "other"))}>` : union(keys);
}

/** The name and the type of each value that a message takes. */
export function valuesOf(tokens: readonly Token[], found = new Map<string, string>()): Map<string, string> {
  for (const token of tokens) {
    if (!("arg" in token)) continue;
    const isNumber = token.type === "function" || token.type === "plural" || token.type === "selectordinal";
    if (token.type === "select") found.set(token.arg, selectType(token));
    else found.set(token.arg, isNumber ? "number" : (found.get(token.arg) ?? "MessageValue"));
    if ("cases" in token) for (const branch of token.cases) valuesOf(branch.tokens, found);
  }
  return found;
}

/** Writes the types that make a wrong key or value a type error. */
export function writeMessageTypes(): void {
  const lines = Object.entries(readLocale("en")).map(([key, text]) => {
    const values = [...valuesOf(parse(text))].map(([name, type]) => `${name}: ${type}`).join("; ");
    return `  "${key}": ${values ? `{ ${values} }` : "undefined"};`;
  });
  const head = [
    "// Made from locales/en.json by scripts/locales.ts.",
    'import type { MessageValue } from "./message.ts";',
    "/** No value fits a message that has a case which is not one of the values. */",
    "type Selected<Values, Cases> = [Cases] extends [Values] ? Values : never;",
  ];
  writeFileSync(TYPES_FILE, [...head, "export interface MessageTypes {", ...lines, "}", ""].join("\n"));
}

const RIGHT_TO_LEFT_SCRIPTS = ["Arab", "Hebr"];

/** A name, or a size such as `{width}×{height}`, keeps its own direction in a right-to-left sentence. */
function isolateValues(text: string): string {
  const value = `\\{(?:${[...valuesOf(parse(text)).keys()].join("|")})\\}`;
  const isolating = text.replace(new RegExp(`${value}(?:[×x]${value})?`, "g"), isolated);
  // A message of values alone has no letter to take its direction from, so it gets a right-to-left mark.
  return isolating === text ? text : `\u200f${isolating}`;
}

/** The keys are over a quarter of a language's bytes, so each language is a list, and all share one list of keys. */
function catalogueModule(tag: string): string {
  const { script = "" } = new Intl.Locale(tag).maximize();
  const direction = RIGHT_TO_LEFT_SCRIPTS.includes(script) ? "rtl" : "ltr";
  const source = readLocale(tag);
  const texts = Object.entries(readLocale("en")).map(([key, english]) => {
    // A test names what is missing. Until then, a new message can be tried out.
    const text = unbroken(source[key] ?? english);
    return direction === "rtl" ? isolateValues(text) : text;
  });
  const compiled = compileModule(new MessageFormat(tag), Object.fromEntries(texts.entries()))
    .replace(/^ {2}"\d+": (\(\) => )?/gm, "")
    .replaceAll(`number("${tag}",`, "number(locale,")
    .replace(/export default \{(.*)\}$/s, "const listIn = (locale) => [$1];");
  return `import keys from "${KEYS_ID}";
    ${compiled}
    export default (locale) => {
      const list = listIn(locale);
      return { locale, direction: "${direction}", messageAt: (key) => list[keys.indexOf(key)] };
    };`;
}

/** In the order of their own names. */
function listModule(): string {
  const entries = languageTags()
    .map((tag) => ({ tag, name: readLocale(tag)["language.name"] ?? tag }))
    .sort((a, b) => a.name.localeCompare(b.name, "en"))
    .map(
      ({ tag, name }) =>
        `"${tag}": { name: ${JSON.stringify(name)}, load: () => import("${LIST_ID}/${tag}") }`,
    );
  return `export const LANGUAGES = { ${entries.join(", ")} };`;
}

/** `virtual:locales` lists the languages, and `virtual:locales/TAG` makes one language's catalogue, given the locale of its numbers. */
export const locales: Plugin = {
  name: "locales",
  buildStart: writeMessageTypes,
  resolveId: (id) => (id.startsWith(LIST_ID) ? `\0${id}` : undefined),
  load(id) {
    if (!id.startsWith(`\0${LIST_ID}`)) return undefined;
    const [, tag] = id.split("/");
    for (const each of ["en", tag ?? "en"]) this.addWatchFile(`${FOLDER}/${each}.json`);
    if (id === `\0${KEYS_ID}`) return `export default ${JSON.stringify(Object.keys(readLocale("en")))};`;
    return tag ? catalogueModule(tag) : listModule();
  },
};
