import * as v from "valibot";
import { BadInput, type InputKind, parse } from "./bad-input.ts";
import { wholeNumber } from "./schemas.ts";

/** One of our JSON file formats. */
export interface FileFormat {
  readonly format: string;
  readonly version: number;
  readonly kind: InputKind;
  readonly maxBytes: number;
}

const MAX_DEPTH = 64;

/** Parsing megabytes of opening brackets takes gigabytes, and nested data overflows whatever copies it. */
function isTooDeep(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length && depth <= MAX_DEPTH; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === "\\" ? 1 : 0;
    else if (character === "[" || character === "{") depth += 1;
    else if (character === "]" || character === "}") depth -= 1;
  }
  return depth > MAX_DEPTH;
}

function parseJson(text: string): unknown {
  if (text.trim() === "") throw new BadInput("error.emptyFile");
  if (isTooDeep(text)) {
    throw new BadInput("error.tooDeep", { depth: MAX_DEPTH });
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new BadInput("error.notJson");
  }
}

/** Reads a file's JSON, having checked that it is of this format and of a version that we know. */
export function openJsonFile(text: string, { format, version, kind }: FileFormat): unknown {
  const json = parseJson(text);
  if (!v.is(v.object({ format: v.literal(format) }), json)) {
    throw new BadInput("error.otherFormat", { kind, format });
  }
  const found = parse(v.object({ version: wholeNumber(1) }), json, format).version;
  if (found > version) throw new BadInput("error.newerFormat", { kind, version: found });
  return json;
}
