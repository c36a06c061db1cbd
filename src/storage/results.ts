import * as v from "valibot";
import { deleteCommands } from "./commands.ts";
import type { Reading, Writing } from "./database.ts";
import { listOf, type RunRecord, runSchema, whole } from "./records.ts";

const LIST_LENGTH = 10;

function isListed({ countsAs, score, outcome }: RunRecord): boolean {
  return countsAs === "score" ? score > 0 : countsAs === "match" && outcome !== null;
}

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
  for await (const { value } of transaction
    .objectStore("results")
    .index("rank")
    .iterate(ranksOf(list), "prev")) {
    if (top.push(...whole(runSchema, [value]).filter(isListed)) === LIST_LENGTH) break;
  }
  return top;
}

async function moveToResults(transaction: Writing, run: RunRecord): Promise<void> {
  await Promise.all([
    transaction.objectStore("results").put({ ...v.parse(runSchema, run), list: listOf(run) }),
    transaction.objectStore("waiting").delete(run.id),
    transaction.objectStore("checkpoints").delete(run.id),
    transaction.objectStore("ghosts").delete(run.id),
  ]);
}

/** Moves runs among the results. Every result is kept, but only a top 10 keeps its replays. */
export async function addResults(transaction: Writing, runs: readonly RunRecord[]): Promise<void> {
  const lists = new Map<string, RunRecord[]>(runs.map((run) => [listOf(run), []]));
  for (const run of runs) lists.get(listOf(run))?.push(run);
  for (const [list, added] of lists) {
    const others = (await readTopTen(transaction, list)).filter(
      ({ id }) => !added.some((run) => run.id === id),
    );
    const rivals = [...added, ...others];
    const listed = topTen(rivals);
    await Promise.all([
      ...added.map((run) => moveToResults(transaction, run)),
      ...rivals.filter((rival) => !listed.includes(rival)).map(({ id }) => deleteCommands(transaction, id)),
    ]);
  }
}
