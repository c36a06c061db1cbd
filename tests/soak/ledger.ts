import assert from "node:assert/strict";
import { highest, recordsOf } from "../../src/storage/progress.ts";
import { readDatabase } from "../browser/support/keeping.ts";

/** All that a player has. It leaves the app first, so that nothing is mended or added before it is seen. */
export async function readLedger(arcade) {
  await arcade.open("icon.svg");
  const stored = await readDatabase(arcade.page);
  const { results, waiting, progress = [] } = stored;
  const runs = new Map([...results, ...waiting].map((run) => [run.id, run]));
  assert.equal(runs.size, results.length + waiting.length, "no run is both listed and waiting");
  const earned = highest([...progress, ...waiting.flatMap((run) => recordsOf(run.earned))]);
  return { ...stored, runs, earned };
}

export const runsAdded = (before, after) => [...after.runs.values()].filter(({ id }) => !before.runs.has(id));

const sum = (values) => values.reduce((total, value) => total + value, 0);

function assertCountedOnce({ results, summaries, totals }) {
  const counted = results.filter(({ countsAs, ticks }) => countsAs !== "nothing" && ticks > 0);
  const { records, games } = totals.find((total) => total.games);
  assert.deepEqual(
    [records, sum(summaries.map(({ runs }) => runs)), sum(Object.values(games).map(({ points }) => points))],
    [results.length, counted.length, sum(counted.map(({ score }) => score))],
    "the summaries and totals count each result once",
  );
}

/** Stars, days, medals and feats are all in `earned`, and what is unlocked follows from those. */
export function assertKept(before, after) {
  for (const { id, score, ticks } of before.runs.values()) {
    const kept = after.runs.get(id);
    assert.deepEqual([kept?.score, kept?.ticks], [score, ticks], `run ${id} is kept, with its score`);
  }
  for (const [key, value] of before.earned) assert(after.earned.get(key) >= value, `${key} is kept`);
  for (const { key } of before.settings)
    assert(
      after.settings.some((setting) => setting.key === key),
      `the setting ${key} is kept`,
    );
  assert.equal(after.pictures.length, before.pictures.length, "the pictures are kept");
  if (after.version > 1) assertCountedOnce(after);
}
