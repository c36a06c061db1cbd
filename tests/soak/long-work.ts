import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { backupWith, importBackup, resultIn, upload } from "../browser/support/keeping.ts";
import { DATABASE_1, writeDatabase1 } from "../released/version-1.ts";
import { readLedger, runsAdded } from "./ledger.ts";

// The moments of the soak at which one long transaction is under way.

/** Enough results for a kill to land in the middle of each. */
const MIGRATED = 3000;
const IMPORTED = 1000;

/** What tests/released/README.md says that its player has: a star in Pillars, and four days. */
const RELEASED_PROGRESS = [
  "maze:2423886507",
  "day:2026-12-27",
  "day:2026-12-28",
  "day:2026-12-29",
  "day:2026-12-30",
];

const copiesOf = (result, count, name) =>
  Array.from({ length: count }, (_, index) => ({
    ...result,
    id: `${name} ${index}`,
    score: 10 + 10 * (index % 9),
  }));

/** Runs in the page. The app holds a Web Lock for as long as long work lasts. */
function watchLongWork() {
  const request = navigator.locks.request.bind(navigator.locks);
  window.longWork = new Promise((began) => {
    navigator.locks.request = (...given) => {
      began();
      window.longWorkEnded = request(...given);
      return window.longWorkEnded;
    };
  });
}

/** Stops within the work's first `ms`, or as often just after its commit. */
async function intoLongWork(page, between, ms) {
  await page.evaluate(() => window.longWork);
  if (between(0, 1) === 0) await sleep(between(0, ms));
  else await page.evaluate(() => window.longWorkEnded);
}

/** Gives an origin that has no data yet the released player's database 1, with more results. */
export async function settleReleasedPlayer(arcade) {
  const { results } = DATABASE_1;
  const [, result] = results.entries.find(([, { category }]) => category.twists.includes("bonus"));
  const entries = [...results.entries, ...copiesOf(result, MIGRATED, "old").map((run) => [run.id, run])];
  await arcade.open("icon.svg");
  await arcade.page.evaluate(
    `(${writeDatabase1})(${JSON.stringify({ ...DATABASE_1, results: { ...results, entries } })})`,
  );
}

export const migration = {
  name: "The migration",
  async reach(arcade, between) {
    await arcade.page.addInitScript(watchLongWork);
    await arcade.page.evaluate(() => location.assign("./"));
    await arcade.page.waitForURL(/\/$/, { waitUntil: "commit" });
    await intoLongWork(arcade.page, between, 300);
  },
  async recover(arcade, before, found) {
    const isDone = found.version > 1;
    if (!isDone) assert.deepEqual(found, before, "a migration that was cut off has changed nothing");
    await arcade.open();
    await arcade.button("Continue").waitFor();
    await arcade.stored();
    const after = isDone ? found : await readLedger(arcade);
    assert.deepEqual([after.version, runsAdded(before, after)], [2, []]);
    for (const key of RELEASED_PROGRESS) assert(after.earned.has(key), `the migration gives ${key}`);
    return { isDone };
  },
};

const MAZE = `..>.....${"\n........".repeat(7)}`;
const BACKUP = {
  results: copiesOf(resultIn({ board: "24x24" }), IMPORTED, "imported"),
  progress: ["day:2026-11-01", "medal:dunes:cadet"].map((key) => ({ key, value: 1 })),
  settings: [
    {
      key: "maze:imported",
      value: { text: MAZE, versions: ["1"] },
      changedAt: 1,
    },
  ],
};

function partsOfBackup({ runs, earned, settings }) {
  return [
    BACKUP.results.filter(({ id, score }) => runs.get(id)?.score === score).length,
    BACKUP.progress.filter(({ key }) => earned.has(key)).length,
    settings.filter(({ value }) => value?.text === MAZE).length,
  ];
}

export const anImport = {
  name: "An import",
  async reach(arcade, between) {
    await arcade.open("#/settings");
    await arcade.page.evaluate(watchLongWork);
    await upload(arcade.page, "Import backup", backupWith(BACKUP));
    await intoLongWork(arcade.page, between, 600);
  },
  async recover(arcade, before, found) {
    const isDone = runsAdded(before, found).length > 0;
    if (!isDone) {
      assert.deepEqual(partsOfBackup(found), [0, 0, 0], "an import that was cut off has left nothing");
      await importBackup(arcade, backupWith(BACKUP), IMPORTED.toLocaleString("en"));
    }
    const after = isDone ? found : await readLedger(arcade);
    assert.deepEqual(partsOfBackup(after), [IMPORTED, 2, 1], "the import is whole");
    assert.equal(runsAdded(before, after).length, IMPORTED);
    return { isDone };
  },
};
