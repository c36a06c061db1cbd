import * as v from "valibot";
import { checksum } from "../engine/checksum.ts";
import type { Earned } from "../game/game.ts";
import type { RunRecord } from "./records.ts";
import type { SettingRecord } from "./settings.ts";

// Turns what version 1 of the database and of the backup held into version 2. It must never change.

/** Version 1 kept no progress, and worked out days and stars from the results. */
export function earnedInVersion1({
  countsAs,
  score,
  category: { day, grid, fruit, twists },
}: RunRecord): Earned {
  if (countsAs !== "score") return {};
  return {
    ...(day && { [`day:${day}`]: score }),
    ...(grid !== undefined && fruit === 1 && String(twists) === "" && { [`maze:${grid}`]: score }),
  };
}

const drawingSchema = v.object({ draft: v.string(), title: v.string() });
const editorSchema = v.object({ work: drawingSchema, past: v.array(v.unknown()), source: v.string() });

/** A drawing is tied to the maze that was last opened or saved only where it is surely that maze. */
function editorInVersion2({ work, past, source }: v.InferOutput<typeof editorSchema>): unknown {
  const title = work.title.trim();
  const isSource = title ? source.startsWith(`${title}\n`) : source === work.draft;
  const id = isSource ? String(checksum(source)) : "drawing";
  const stepOf = (step: unknown, index: number): unknown =>
    v.is(drawingSchema, step)
      ? { ...step, id: title && step.title === work.title ? id : `step-${index}` }
      : step;
  return { work: { ...work, id }, past: past.map(stepOf) };
}

/** A saved maze was its text, under that text's checksum, and Simplified Chinese was `zh`. */
export function settingInVersion2(record: SettingRecord): SettingRecord {
  const { key, value } = record;
  if (key === "language" && value === "zh") return { ...record, value: "zh-Hans" };
  if (key.startsWith("maze:") && typeof value === "string") {
    return { ...record, value: { text: value, versions: [String(checksum(value))] } };
  }
  return key === "editor" && v.is(editorSchema, value)
    ? { ...record, value: editorInVersion2(value) }
    : record;
}
