import type { Reading, Writing } from "./database.ts";

// A run's commands are stored in chunks, so that a save writes only the new ones.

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
  if (to > from) await transaction.objectStore("commands").put(commands.slice(from, to), [run, from]);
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
