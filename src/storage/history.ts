import type { Job } from "../platform/job.ts";
import { batchesOf } from "./batches.ts";
import { readCommands } from "./commands.ts";
import type { Connection, StorageProblem } from "./connection.ts";
import type { Reading } from "./database.ts";
import { listOf, type RunRecord, runSchema, validRecords, waitingSchema } from "./records.ts";
import { ranksOf, removeResults } from "./results.ts";
import type { Runs } from "./runs.ts";
import { readSummary, readTotals, recount } from "./summaries.ts";
import { NO_TOTALS, type Summary, summarySchema, summaryWith, type Totals, totalsWith } from "./summary.ts";

export interface History {
  /** Every list that has been played, but of the daily challenges only the latest and the one asked for. */
  readonly summaries: readonly Summary[];
  readonly games: Totals["games"];
  /** How many runs could not be read. */
  readonly damaged: number;
}

async function readSummaries(transaction: Reading, wanted: string): Promise<unknown[]> {
  const store = transaction.objectStore("summaries");
  const [undated, latest, asked] = await Promise.all([
    store.index("day").getAll(""),
    store.index("day").openCursor(null, "prev"),
    store.get(wanted),
  ]);
  return [...undated, latest?.value, asked].filter((summary) => summary !== undefined);
}

/** It takes no longer for a player with more results. */
export async function readHistory(connection: Connection, runs: Runs, wanted = ""): Promise<History> {
  const pending = runs.unsavedResults().map(({ record }) => record);
  const [stored = [], totals = NO_TOTALS, waiting = [], landed = []] =
    (await connection.read((transaction) =>
      Promise.all([
        readSummaries(transaction, wanted),
        readTotals(transaction),
        transaction.objectStore("waiting").getAll(),
        Promise.all(pending.map(({ id }) => transaction.objectStore("results").getKey(id))),
      ]),
    )) ?? [];
  const unsaved = pending.filter(({ id }) => !landed.includes(id));
  const summaries = new Map(validRecords(summarySchema, stored).map((summary) => [summary.list, summary]));
  for (const run of unsaved) {
    const summary = summaryWith(summaries.get(listOf(run)), run);
    if (summary) summaries.set(summary.list, summary);
  }
  return {
    summaries: [...summaries.values()],
    games: unsaved.reduce((sum, run) => totalsWith(sum, run), totals).games,
    damaged: totals.damaged + waiting.length - validRecords(waitingSchema, waiting).length,
  };
}

/** Counts the results again if damage has put them out of step with their summaries. */
export async function repairHistory(connection: Connection): Promise<void> {
  const inStep = await connection.read(async (transaction, { report }) => {
    const [totals, summaries] = await Promise.all([readTotals(transaction), readSummaries(transaction, "")]);
    report(0);
    const records = await transaction.objectStore("results").count();
    return totals?.records === records && validRecords(summarySchema, summaries).length === summaries.length;
  });
  if (inStep !== false) return;
  const problem = await connection.writeOnce((transaction, { report }) => recount(transaction, report));
  if (!problem) connection.refresh();
}

export function readListSummary(connection: Connection, list: string): Promise<Summary | undefined> {
  return connection.read((transaction) => readSummary(transaction, list));
}

export interface StoredReplay {
  readonly record: RunRecord;
  readonly commands: readonly unknown[];
}

export async function readStoredReplay(
  connection: Connection,
  runs: Runs,
  id: string,
): Promise<StoredReplay | undefined> {
  return (
    runs.unsavedResults().find(({ record }) => record.id === id) ??
    connection.read(async (transaction) => {
      const [record] = validRecords(runSchema, [await transaction.objectStore("results").get(id)]);
      return record && { record, commands: await readCommands(transaction, id) };
    })
  );
}

/** Erases every result of one list, with its replays and its share of the totals. Progress stays. */
export async function clearList(
  connection: Connection,
  list: string,
  job?: Job,
): Promise<StorageProblem | null> {
  const problem = await connection.writeOnce(async (transaction, { report }) => {
    const results = transaction.objectStore("results");
    report(0);
    const ids = await results.index("rank").getAllKeys(ranksOf(list));
    let done = 0;
    for (const batch of batchesOf(ids)) {
      const records = await Promise.all(batch.map((id) => results.get(id)));
      await removeResults(transaction, list, validRecords(runSchema, records));
      done += batch.length;
      report(done / ids.length);
    }
    await transaction.objectStore("summaries").delete(list);
  }, job);
  connection.refresh();
  return problem;
}
