import type { VNode } from "preact";
import * as v from "valibot";
import { useTranslator } from "../../../../app/hooks.ts";
import type { BadInput } from "../../../../engine/bad-input.ts";
import type { Message } from "../../../../engine/message.ts";

const placedSchema = v.object({
  key: v.string(),
  values: v.object({ line: v.number(), column: v.number() }),
});

/** What can go wrong in drawing, said of the ringed cell and not of a line of text. */
const DRAWN_FAULTS = new Map<string, Message>([
  ["error.mazeNoKey", "editor.fault.noKey"],
  ["error.mazeStrandedKey", "editor.fault.strandedKey"],
  ["error.mazeStrandedFruit", "editor.fault.strandedFruit"],
  ["error.mazeDeadEnd", "editor.fault.deadEnd"],
  ["error.mazeEndlessRide", "editor.fault.endlessRide"],
]);

/** The cell that a fault names, counted from 1, and the fault in the Maze maker's words. */
export function placed(
  fault: BadInput | undefined,
): { row: number; column: number; words: Message } | undefined {
  const reason: unknown = fault?.reason;
  if (!fault || !v.is(placedSchema, reason)) return undefined;
  const { line: row, column } = reason.values;
  return { row, column, words: DRAWN_FAULTS.get(reason.key) ?? fault.reason };
}

/** Why a drawing cannot be played. A screen reader, which cannot see the ring, is told the cell. */
export function FaultNote({ fault }: { fault: BadInput | undefined }): VNode {
  const { t } = useTranslator();
  const at = placed(fault);
  return (
    <p class="notice fault" role="status">
      {at && (
        <span class="unseen">{t("editor.cursor", { column: at.column, row: at.row, contents: "" })}</span>
      )}
      {fault && t(at?.words ?? fault.reason)}
    </p>
  );
}
