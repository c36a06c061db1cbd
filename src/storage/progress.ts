import * as v from "valibot";
import { wholeNumber } from "../engine/schemas.ts";
import { featKey } from "../game/collection.ts";
import type { Earned } from "../game/game.ts";
import type { Progress } from "../game/levels.ts";
import { batchesOf } from "./batches.ts";
import type { Reading, Writing } from "./database.ts";
import { validRecords } from "./records.ts";

export const progressSchema = v.object({ key: v.string(), value: wholeNumber(0) });
export type ProgressRecord = v.InferOutput<typeof progressSchema>;

export function recordsOf(earned: Earned = {}): ProgressRecord[] {
  return Object.entries(earned).map(([key, value]) => ({ key, value }));
}

/** A key under this prefix says how much the player has been shown of a feat or a thing. */
export const SEEN_PREFIX = "seen:";

export function isOfCollection({ key }: ProgressRecord): boolean {
  return [featKey(""), SEEN_PREFIX].some((prefix) => key.startsWith(prefix));
}

/** The highest value under each key. */
export function highest(records: readonly ProgressRecord[]): Progress {
  const progress = new Map<string, number>();
  for (const { key, value } of records) if (value > (progress.get(key) ?? 0)) progress.set(key, value);
  return progress;
}

/** The records whose keys begin with a prefix. */
export async function readProgress(transaction: Reading, prefix = ""): Promise<ProgressRecord[]> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  return validRecords(progressSchema, await transaction.objectStore("progress").getAll(range));
}

/** Returns how many values grew. */
export async function raiseProgress(
  transaction: Writing,
  records: readonly ProgressRecord[],
): Promise<number> {
  const store = transaction.objectStore("progress");
  let raised = 0;
  async function raise([key, value]: [string, number]): Promise<void> {
    const [own] = validRecords(progressSchema, [await store.get(key)]);
    if (own && own.value >= value) return;
    raised += 1;
    await store.put({ key, value });
  }
  for (const batch of batchesOf([...highest(records)])) await Promise.all(batch.map(raise));
  return raised;
}
