import { batchesOf, resultBatches } from "./batches.ts";
import type { Reading, Writing } from "./database.ts";
import { listOf, type RunRecord, runSchema, validRecords } from "./records.ts";
import {
  NO_TOTALS,
  type Sign,
  type Summary,
  summarySchema,
  summaryWith,
  type Totals,
  totalsSchema,
  totalsWith,
} from "./summary.ts";

// The summaries and the totals change in the same transaction as the results, and can be made again from them.

const TOTALS_KEY = "results";

export async function readSummary(transaction: Reading, list: string): Promise<Summary | undefined> {
  return validRecords(summarySchema, [await transaction.objectStore("summaries").get(list)])[0];
}

/** Gives `undefined` if the results need counting again. */
export async function readTotals(transaction: Reading): Promise<Totals | undefined> {
  return validRecords(totalsSchema, [await transaction.objectStore("totals").get(TOTALS_KEY)])[0];
}

/** Counts some results of one list in or out. */
export async function countResults(
  transaction: Writing,
  list: string,
  runs: readonly RunRecord[],
  sign: Sign,
): Promise<void> {
  const summaries = transaction.objectStore("summaries");
  const [stored, totals] = await Promise.all([summaries.get(list), readTotals(transaction)]);
  const [old] = validRecords(summarySchema, [stored]);
  const summary = runs.reduce((sum, run) => summaryWith(sum, run, sign), old);
  await (summary ? summaries.put(summary) : summaries.delete(list));
  // Without the totals, the scores screen knows to count again.
  if (!totals || (stored !== undefined && !old)) return transaction.objectStore("totals").clear();
  await transaction.objectStore("totals").put(
    runs.reduce((sum, run) => totalsWith(sum, run, sign), totals),
    TOTALS_KEY,
  );
}

/** Makes the summaries and the totals from every result. `visit` sees each one on the way. */
export async function recount(
  transaction: Writing,
  report: (done: number) => void,
  visit?: (run: RunRecord) => void,
): Promise<void> {
  const summaries = new Map<string, Summary>();
  let totals = NO_TOTALS;
  let damaged = 0;
  for await (const batch of resultBatches(transaction, report)) {
    const runs = validRecords(runSchema, batch);
    damaged += batch.length - runs.length;
    for (const run of runs) {
      const summary = summaryWith(summaries.get(listOf(run)), run);
      if (summary) summaries.set(summary.list, summary);
      totals = totalsWith(totals, run);
      visit?.(run);
    }
  }
  const store = transaction.objectStore("summaries");
  await store.clear();
  for (const batch of batchesOf([...summaries.values()])) {
    await Promise.all(batch.map(async (summary) => store.put(summary)));
  }
  await transaction
    .objectStore("totals")
    .put({ ...totals, records: totals.records + damaged, damaged }, TOTALS_KEY);
}
