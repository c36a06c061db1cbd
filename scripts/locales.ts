import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import { parse, type Select, type Token } from "@messageformat/parser";
import type { Plugin } from "vite";

const FOLDER = "locales";
const TYPES_FILE = "src/engine/message-types.d.ts";
const LIST_ID = "virtual:locales";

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

/** `virtual:locales` lists the languages, and `virtual:locales/TAG` is one language's messages, compiled. */
export const locales: Plugin = {
  name: "locales",
  buildStart: writeMessageTypes,
  resolveId: (id) => (id.startsWith(LIST_ID) ? `\0${id}` : undefined),
  load(id) {
    if (!id.startsWith(`\0${LIST_ID}`)) return undefined;
    const [, tag] = id.split("/");
    if (tag) {
      this.addWatchFile(`${FOLDER}/${tag}.json`);
      return compileModule(new MessageFormat(tag), readLocale(tag));
    }
    const entry = (each: string): string =>
      `"${each}": { name: ${JSON.stringify(readLocale(each)["language.name"])}, load: () => import("${LIST_ID}/${each}") }`;
    return `export const LANGUAGES = { ${languageTags().map(entry).join(", ")} };`;
  },
};
