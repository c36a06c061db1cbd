import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { randomInt, seedRandom } from "../../src/engine/random.ts";
import { drive } from "../browser/support/arcade.ts";
import { readDatabase, WIDE_RUN } from "../browser/support/keeping.ts";
import { startServer } from "../browser/support/server.ts";
import { startBrowser } from "./browser.ts";

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = 20;
const MAX_LOST_MS = 1000;

const SNAKE = { game: "snake", link: WIDE_RUN, keys: ["-", "+"] };
const TANKS = { game: "tanks", link: "#/tanks?mode=waves&seed=26", keys: ["ArrowLeft", "ArrowUp"] };
/** Each round takes the next of these. `ms` is the span of play time in which it is interrupted. */
const MOMENTS = [
  { ...SNAKE, ms: [100, 2300] },
  { ...SNAKE, ms: [2350, 2600] },
  { ...TANKS, ms: [500, 4000] },
  { ...SNAKE, ms: [2400, 3400] },
];

const random = seedRandom(SEED);
const server = await startServer();
const profile = await mkdtemp(join(tmpdir(), "arcade-soak-"));
let browser = await startBrowser(profile);
let arcade = drive(browser.page, server.url);

const INTERRUPTIONS = {
  reload: () => arcade.page.reload(),
  async kill() {
    await browser.kill();
    browser = await startBrowser(profile);
    arcade = drive(browser.page, server.url);
  },
};

/** Plays up to a moment. `playedMs` errs on the high side: it takes play to go on until this returns. */
async function playUntil({ link, keys }, ms) {
  await arcade.start(link);
  await arcade.page.keyboard.press("ArrowRight");
  const moment = sleep(ms);
  await sleep(randomInt(random, 0, ms) / 2);
  for (const key of keys) await arcade.page.keyboard.press(key, { delay: 20 });
  await moment;
  const { elapsedMs, phase, at } = await arcade.page.evaluate(() => ({
    ...window.arcade.snapshot(),
    at: Date.now(),
  }));
  return { over: phase === "over", playedMs: elapsedMs + (phase === "running" ? Date.now() - at : 0) };
}

/** Resumes a waiting run and gives its score. Snake is played to the wall; Tank Battle waits to be replaced. */
async function finishWaiting({ game, ticks, score }) {
  await arcade.open(`#/${game}/play`);
  const resumed = await arcade.untilPhase("paused");
  assert.deepEqual([resumed.tick, resumed.score], [ticks, score], "the run resumes as it was saved");
  if (game === "tanks") return score;
  await arcade.button("Continue").click();
  await arcade.page.keyboard.press("ArrowRight");
  await arcade.button("Play again").waitFor();
  return (await arcade.snapshot()).score;
}

/** The score of every run so far, by id. */
const scores = new Map();

async function playRound(interrupt, moment) {
  const { over, playedMs } = await playUntil(moment, randomInt(random, ...moment.ms));
  await interrupt();
  await arcade.open();
  const { results, waiting } = await readDatabase(arcade.page);
  const stored = [...results, ...waiting];
  const fresh = stored.filter(({ id }) => !scores.has(id));
  assert.equal(fresh.length, 1, "the run is stored exactly once");
  const earlier = stored.filter(({ id }) => scores.has(id)).map(({ id, score }) => [id, score]);
  assert.deepEqual(earlier.sort(), [...scores].sort(), "every earlier score is still there, once");

  const [run] = fresh;
  const listed = results.includes(run);
  const score = listed ? run.score : await finishWaiting(run);
  assert(run.game !== "snake" || score > 0, "the fruit on the way is counted");
  scores.set(run.id, score);
  return { over, listed, lostMs: listed ? 0 : Math.max(0, playedMs - run.elapsedMs) };
}

try {
  console.log(`Chromium ${browser.version}, ${cpus().length} × ${cpus()[0]?.model}, seed ${SEED}`);
  const table = {};
  for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
    const rounds = [];
    while (rounds.length < ROUNDS)
      rounds.push(await playRound(interrupt, MOMENTS[rounds.length % MOMENTS.length]));
    const lost = rounds
      .filter(({ listed }) => !listed)
      .map(({ lostMs }) => lostMs)
      .sort((a, b) => a - b);
    table[name] = {
      rounds: rounds.length,
      "after the end": rounds.filter(({ over }) => over).length,
      "found listed": rounds.length - lost.length,
      "found waiting": lost.length,
      "median ms lost": lost[Math.floor(lost.length / 2)],
      "most ms lost": lost.at(-1),
    };
    if (lost.at(-1) > MAX_LOST_MS) process.exitCode = 1;
  }
  await arcade.open();
  const { results, waiting } = await readDatabase(arcade.page);
  assert.deepEqual([...results, ...waiting].map(({ id, score }) => [id, score]).sort(), [...scores].sort());
  console.table(table);
  console.log(`All ${scores.size} runs are stored once, with their scores.`);
  if (process.exitCode) console.error(`Missed: at most ${MAX_LOST_MS} ms of play lost`);
} finally {
  await browser.kill();
  server.stop();
  await rm(profile, { recursive: true, maxRetries: 5 });
}
