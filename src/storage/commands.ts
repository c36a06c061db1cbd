import { batchesOf } from "./batches.ts";
import type { Reading, Writing } from "./database.ts";

/**
 * A run's commands are stored in chunks of this many. A save writes only the last chunk again, and
 * an hour's run is read back in hundreds of records, where a record for each save would make thousands.
 */
export const CHUNK_LENGTH = 128;

/** A run of a day has millions of commands, which are too many for one task. */
const CHUNKS_AT_A_TIME = 50;

function chunksOf(run: string, from = 0, to = Number.POSITIVE_INFINITY): IDBKeyRange {
  return IDBKeyRange.bound([run, from], [run, to], false, true);
}

export async function readCommands(transaction: Reading, run: string): Promise<unknown[]> {
  const commands: unknown[] = [];
  const span = CHUNKS_AT_A_TIME * CHUNK_LENGTH;
  for (let from = 0; commands.length === from; from += span) {
    const chunks = await transaction.objectStore("commands").getAll(chunksOf(run, from, from + span));
    for (const command of chunks.flat()) commands.push(command);
  }
  return commands;
}

/** Stores the commands from number `from` up to, but not including, number `to`. */
export async function appendCommands(
  transaction: Writing,
  run: string,
  commands: readonly unknown[],
  from: number,
  to: number,
): Promise<void> {
  if (to <= from) return;
  const firsts: number[] = [];
  for (let first = from - (from % CHUNK_LENGTH); first < to; first += CHUNK_LENGTH) firsts.push(first);
  for (const batch of batchesOf(firsts, CHUNKS_AT_A_TIME)) {
    await Promise.all(
      batch.map(async (first) => {
        const chunk = commands.slice(first, Math.min(to, first + CHUNK_LENGTH));
        await transaction.objectStore("commands").put(chunk, [run, first]);
      }),
    );
  }
}

export async function deleteCommands(transaction: Writing, run: string): Promise<void> {
  await transaction.objectStore("commands").delete(chunksOf(run));
}

/** Stores a run's commands in place of any that it had. */
export async function replaceCommands(
  transaction: Writing,
  run: string,
  commands: readonly unknown[],
): Promise<void> {
  await Promise.all([
    deleteCommands(transaction, run),
    appendCommands(transaction, run, commands, 0, commands.length),
  ]);
}
