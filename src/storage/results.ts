import * as v from "valibot";
import { batchesOf } from "./batches.ts";
import { deleteCommands } from "./commands.ts";
import type { Reading, Writing } from "./database.ts";
import { raiseProgress, recordsOf } from "./progress.ts";
import { isListed, listOf, type RunRecord, runSchema, validRecords, type WaitingRecord } from "./records.ts";
import { countResults } from "./summaries.ts";

const LIST_LENGTH = 10;

/**
 * A list's top 10 out of any of its results: higher scores first, then newer ones.
 * Matches score nothing, so theirs are the last ten.
 */
export function topTen(results: readonly RunRecord[]): RunRecord[] {
  return results
    .filter(isListed)
    .sort((a, b) => b.score - a.score || b.playedAt - a.playedAt || (a.id < b.id ? 1 : -1))
    .slice(0, LIST_LENGTH);
}

export function ranksOf(list: string): IDBKeyRange {
  return IDBKeyRange.bound([list, 0], [list, Number.POSITIVE_INFINITY]);
}

/** Reads only as far down the list as it must, however many runs have been played. */
export async function readTopTen(transaction: Reading, list: string): Promise<RunRecord[]> {
  const top: RunRecord[] = [];
  const ranks = transaction.objectStore("results").index("rank");
  for await (const { value } of ranks.iterate(ranksOf(list), "prev")) {
    const [run] = validRecords(runSchema, [value]);
    if (!run || listOf(run) !== list) continue;
    if (isListed(run)) top.push(run);
    if (top.length === LIST_LENGTH || (run.countsAs === "score" && run.score === 0)) break;
  }
  return top;
}

/**
 * Adds results to one list, and returns the ids of its top 10. Every result is kept, but one that is
 * pushed out of the top 10 loses its replay. `onBatch` hears how many more have been stored.
 */
export async function addResults(
  transaction: Writing,
  list: string,
  runs: readonly RunRecord[],
  onBatch?: (count: number) => void,
): Promise<string[]> {
  const before = await readTopTen(transaction, list);
  let top = before;
  for (const batch of batchesOf(runs)) {
    const records = batch.map((run) => v.parse(runSchema, run));
    top = topTen([...top, ...records]);
    await Promise.all(records.map(async (run) => transaction.objectStore("results").put({ ...run, list })));
    await countResults(transaction, list, records, 1);
    onBatch?.(batch.length);
  }
  await Promise.all(
    before.filter((run) => !top.includes(run)).map(({ id }) => deleteCommands(transaction, id)),
  );
  return top.map(({ id }) => id);
}

/** Takes results of one list away, with their replays. */
export async function removeResults(
  transaction: Writing,
  list: string,
  runs: readonly RunRecord[],
): Promise<void> {
  await Promise.all(
    runs.flatMap(({ id }) => [
      transaction.objectStore("results").delete(id),
      deleteCommands(transaction, id),
    ]),
  );
  await countResults(transaction, list, runs, -1);
}

/** Takes away all that a run has only while it waits. */
export async function removeWaiting(transaction: Writing, id: string): Promise<void> {
  const stores = ["waiting", "checkpoints", "ghosts"] as const;
  await Promise.all(stores.map((store) => transaction.objectStore(store).delete(id)));
}

/** Moves a run whose commands are stored among the results, and gives the player what it earned. */
export async function endRun(transaction: Writing, run: WaitingRecord): Promise<void> {
  const top = await addResults(transaction, listOf(run), [run]);
  await Promise.all([
    removeWaiting(transaction, run.id),
    raiseProgress(transaction, recordsOf(run.earned)),
    top.includes(run.id) || deleteCommands(transaction, run.id),
  ]);
}
