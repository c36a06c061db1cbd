import type { Reading, Writing } from "./database.ts";

/**
 * A run's commands are stored in chunks of this many. A save writes only the last chunk again, and
 * an hour's run is read back in hundreds of records, where a record for each save would make thousands.
 */
export const CHUNK_LENGTH = 128;

function chunksOf(run: string): IDBKeyRange {
  return IDBKeyRange.bound([run, 0], [run, Number.POSITIVE_INFINITY]);
}

export async function readCommands(transaction: Reading, run: string): Promise<unknown[]> {
  return (await transaction.objectStore("commands").getAll(chunksOf(run))).flat();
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
  await Promise.all(
    firsts.map(async (first) => {
      const chunk = commands.slice(first, Math.min(to, first + CHUNK_LENGTH));
      await transaction.objectStore("commands").put(chunk, [run, first]);
    }),
  );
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
