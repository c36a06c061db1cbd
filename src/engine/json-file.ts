import * as v from "valibot";
import { BadInput, fromNewerVersion, parse } from "./bad-input.ts";
import { wholeNumber } from "./schemas.ts";
import type { Text } from "./text.ts";

/** One of our JSON file formats. */
export interface FileFormat {
  readonly format: string;
  readonly version: number;
  /** What messages call such a file. */
  readonly noun: Text;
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
  if (text.trim() === "") throw new BadInput({ en: "the file is empty", zh: "文件是空的" });
  if (isTooDeep(text)) {
    throw new BadInput({
      en: `the file is damaged or of another kind: it is nested more than ${MAX_DEPTH} levels deep`,
      zh: `文件已损坏或是其他类型的文件：嵌套超过了 ${MAX_DEPTH} 层`,
    });
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new BadInput({
      en: "the file is not valid UTF-8 JSON: it may be cut short, damaged or of another kind",
      zh: "文件不是有效的 UTF-8 JSON：可能不完整、已损坏或是其他类型的文件",
    });
  }
}

/** Reads a file's JSON, having checked that it is of this format and of a version that we know. */
export function openJsonFile(text: string, { format, version, noun }: FileFormat): unknown {
  const json = parseJson(text);
  if (!v.is(v.object({ format: v.literal(format) }), json)) {
    throw new BadInput({
      en: `the file is not a Pocket Arcade ${noun.en}: its format is not "${format}"`,
      zh: `这不是口袋街机的${noun.zh}文件：format 不是 "${format}"`,
    });
  }
  const found = parse(v.object({ version: wholeNumber(1) }), json, format).version;
  if (found > version) throw fromNewerVersion(noun, `version ${found}`);
  return json;
}
