import { deleteCommands, readCommands } from "./commands.ts";
import type { Connection, Trouble } from "./connection.ts";
import { listOf, type RunRecord, runSchema, waitingSchema, whole } from "./records.ts";
import { ranksOf } from "./results.ts";
import type { Runs } from "./runs.ts";

export interface History {
  /** Every ended run that counts for something, oldest first. */
  readonly results: RunRecord[];
  /** How many records could not be read. */
  readonly damaged: number;
}

export async function readHistory(connection: Connection, runs: Runs): Promise<History> {
  const unsaved = runs.unsavedResults().map(({ record }) => record);
  const [records = [], waiting = []] =
    (await connection.read(async (transaction) => [
      await transaction.objectStore("results").getAll(),
      await transaction.objectStore("waiting").getAll(),
    ])) ?? [];
  const stored = whole(runSchema, records);
  const results = new Map([...stored, ...unsaved].map((result) => [result.id, result]));
  return {
    results: [...results.values()]
      .filter(({ countsAs, ticks }) => countsAs !== "nothing" && ticks > 0)
      .sort((a, b) => a.playedAt - b.playedAt),
    damaged: records.length - stored.length + waiting.length - whole(waitingSchema, waiting).length,
  };
}

/** The fastest that any run of a list but `run` has reached each milestone. */
export async function readBestSplits(connection: Connection, list: string, run: string): Promise<number[]> {
  const records = await connection.read((transaction) =>
    transaction.objectStore("results").index("rank").getAll(ranksOf(list)),
  );
  const best: number[] = [];
  for (const { id, splits, countsAs } of whole(runSchema, records ?? [])) {
    for (const [index, ms] of splits.entries()) {
      if (ms !== null && countsAs === "score" && id !== run) best[index] = Math.min(ms, best[index] ?? ms);
    }
  }
  return best;
}

export interface Recording {
  readonly record: RunRecord;
  readonly commands: readonly unknown[];
}

export async function readRecording(
  connection: Connection,
  runs: Runs,
  id: string,
): Promise<Recording | undefined> {
  return (
    runs.unsavedResults().find(({ record }) => record.id === id) ??
    connection.read(async (transaction) => {
      const [record] = whole(runSchema, [await transaction.objectStore("results").get(id)]);
      return record && { record, commands: await readCommands(transaction, id) };
    })
  );
}

/** Erases every result of one list, with its replays. */
export async function clearList(connection: Connection, list: string): Promise<Trouble | null> {
  const trouble = await connection.writeOnce(async (transaction) => {
    const results = transaction.objectStore("results");
    const cleared = whole(runSchema, await results.getAll()).filter((result) => listOf(result) === list);
    await Promise.all(cleared.flatMap(({ id }) => [results.delete(id), deleteCommands(transaction, id)]));
  });
  connection.refresh();
  return trouble;
}
