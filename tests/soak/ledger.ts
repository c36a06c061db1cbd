import assert from "node:assert/strict";
import { highest, recordsOf } from "../../src/storage/progress.ts";

/** Runs in the page. It answers in text, since thousands of objects are slow to hand over. */
async function dump() {
  const done = (request) =>
    new Promise((resolve, reject) =>
      Object.assign(request, {
        onsuccess: () => resolve(request.result),
        onerror: () => reject(request.error),
      }),
    );
  const database = await done(indexedDB.open("pocket-arcade"));
  const names = [...database.objectStoreNames];
  const transaction = database.transaction(names);
  const read = async (name) => [name, await done(transaction.objectStore(name).getAll())];
  const stores = Object.fromEntries(await Promise.all(names.map(read)));
  database.close();
  return JSON.stringify({ version: database.version, ...stores });
}

/** All that a player has. It leaves the app first, so that nothing is mended or added before it is seen. */
export async function readLedger(arcade) {
  await arcade.open("icon.svg");
  const stored = JSON.parse(await arcade.page.evaluate(dump));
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
