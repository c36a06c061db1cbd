import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { playOut, replayOf } from "../../src/engine/playback.ts";
import { solvedRun } from "../../src/games/headless.ts";
import { category as snakeCategory } from "../../src/games/snake/definition/options.ts";
import { isPuzzle, LEVEL_COUNT } from "../../src/games/snake/rules/journey/plan.ts";
import { category as tanksCategory } from "../../src/games/tanks/definition/options.ts";
import { dodger, playWaves, startWavesRun } from "../bench/tank-players.ts";
import { keyOf, levelsUpTo } from "../browser/support/journey.ts";
import { backupWith, importBackup, WIDE_RUN } from "../browser/support/keeping.ts";
import { savedRun } from "../unit/support/runs.ts";
import { readLedger, runsAdded } from "./ledger.ts";
import { playLostMs, watchRun } from "./witness.ts";

// The moments of the soak at which a run is being played, in real time.

const PUZZLES = levelsUpTo(LEVEL_COUNT).filter(isPuzzle);
const LEVELS = levelsUpTo(LEVEL_COUNT).filter((level) => !isPuzzle(level));

const anyOf = (list, between) => list[between(0, list.length - 1)];

/** The keys of a level's solution, each with its tick, that a run which has come so far has yet to press. */
const keysLeft = (level, { commandCount }) =>
  solvedRun(level)
    .commands.slice(commandCount)
    .map(([tick, way]) => [tick, keyOf(way)]);

/** Imports a scripted run as it stood some steps before its end, opens it, and gives its record. */
async function openBeforeEnd(arcade, run, steps, slot, category) {
  const earlier = playOut({ ...replayOf(run), ticks: run.state.tick - steps });
  const { record, commands } = savedRun(earlier, {
    id: randomUUID(),
    slot,
    category: category(earlier.state),
  });
  await importBackup(arcade, backupWith({ waiting: [{ ...record, commands }] }), 1);
  await arcade.open(`#/${slot}/play`);
  await arcade.untilPhase("paused");
  return record;
}

/** The round's run is stored once, and if it waits it resumes as it was saved. */
async function recoverRun(arcade, before, found, seen) {
  const added = runsAdded(before, found);
  assert.equal(added.length, 1, "the run is stored exactly once");
  const [run] = added;
  if (!found.waiting.includes(run)) {
    assert(run.outcome && run.ticks >= seen.run.tick, "a run is listed only with its end");
    assert(run.score >= seen.run.score, "it is listed with the score that was shown");
    return { run, isDone: true };
  }
  assert(!seen.showsResult, "a run whose result was shown is listed");
  await arcade.open(`#/${run.slot}/play`);
  const resumed = await arcade.untilPhase("paused");
  assert.deepEqual([resumed.tick, resumed.score], [run.ticks, run.score], "the run resumes as it was saved");
  return { run, resumed, isDone: false, lostMs: playLostMs(seen, resumed) };
}

/** A kill may come before a new run's first save has landed. All of it then counts as play lost. */
function recoverNewRun(arcade, before, found, seen) {
  if (runsAdded(before, found).length > 0) return recoverRun(arcade, before, found, seen);
  assert(!seen.showsResult, "a run whose result was shown is listed");
  return { isDone: false, lostMs: playLostMs(seen, { tick: -1, elapsedMs: 0 }) };
}

/** A new run, which takes the place of any that waits. It is interrupted between `from` and `to` ms. */
const newRun = (name, link, keys, from, to) => ({
  name,
  async reach(arcade, between) {
    await arcade.start(link);
    await watchRun(arcade.page, keys);
    await arcade.page.keyboard.press("ArrowRight");
    await sleep(between(from, to));
  },
  recover: recoverNewRun,
});

const midLevel = (name, levels) => ({
  name,
  async reach(arcade, between) {
    const level = anyOf(levels, between);
    await arcade.start(`#/snake?mode=journey&level=${level}`);
    await watchRun(arcade.page, keysLeft(level, { commandCount: 0 }));
    await sleep(between(100, 2000));
  },
  recover: recoverNewRun,
});

/** Continues a level along its solution. It sits the countdown out, since a key to cut it short could be a turn. */
async function playOn(arcade, record) {
  await watchRun(arcade.page, keysLeft(record.config.level, record));
  await arcade.button("Continue").click();
}

const winning = (name, levels) => ({
  name,
  async reach(arcade, between) {
    const run = solvedRun(anyOf(levels, between));
    await playOn(arcade, await openBeforeEnd(arcade, run, 4, "journey-2", snakeCategory));
    await arcade.until(({ tick }, last) => tick >= last - 1, run.state.tick);
    // A third of them come before the last step, a third just after it, and a third up to the result.
    const when = between(0, 2);
    if (when > 0) await arcade.untilPhase("over");
    await sleep(between(0, [100, 10, 1500][when]));
  },
  async recover(arcade, before, found, seen) {
    const outcome = await recoverRun(arcade, before, found, seen);
    const { level } = outcome.run.config;
    const starsIn = ({ earned }) =>
      ["", ":golden", ":par"].filter((star) => earned.has(`level:${level}${star}`)).length;
    assert.equal(
      starsIn(found),
      outcome.isDone ? 3 : 0,
      "the stars are stored with the win, and only with it",
    );
    if (!outcome.isDone) {
      await playOn(arcade, outcome.run);
      await arcade.button("Play again").waitFor();
      assert.equal(starsIn(await readLedger(arcade)), 3, "the resumed run wins its stars");
    }
    await arcade.open("#/collection");
    await expect(
      arcade.page.getByRole("button", { name: /^Coral/ }),
      "a first level unlocks Coral",
    ).toHaveAttribute("aria-pressed", "false");
    return outcome;
  },
});

/** Plays the last half second of Waves before its first offer. */
async function reachOffer(arcade, between, slot) {
  const run = startWavesRun({ difficulty: "cadet" }, between(1, 1000));
  playWaves(run, [dodger()], ({ tanks }) => tanks[0].offer);
  await openBeforeEnd(arcade, run, 25, slot, tanksCategory);
  await watchRun(arcade.page);
  await arcade.button("Continue").click();
  await arcade.page.keyboard.press("ArrowDown");
  await arcade.until(({ offer }) => offer);
}

const offer = {
  name: "Waves, an upgrade on offer",
  async reach(arcade, between) {
    await reachOffer(arcade, between, "tanks-2");
    await sleep(between(0, 1500));
  },
  async recover(arcade, before, found, seen) {
    const outcome = await recoverRun(arcade, before, found, seen);
    if (!outcome.resumed.offer) {
      await arcade.button("Continue").click();
      await arcade.page.keyboard.press("ArrowDown");
    }
    const again = await arcade.until((run) => run.offer);
    assert.deepEqual(again.offer, seen.run.offer, "the same three are offered");
    return outcome;
  },
};

const pick = {
  name: "Waves, after a pick",
  async reach(arcade, between) {
    await reachOffer(arcade, between, "tanks-3");
    await arcade.page.getByRole("dialog").locator("[aria-pressed]").nth(between(0, 2)).click();
    await arcade.button("Bolt it on").click();
    await arcade.until((run) => !run.offer);
    await sleep(between(0, 1500));
  },
  async recover(arcade, before, found, seen) {
    const outcome = await recoverRun(arcade, before, found, seen);
    const { upgrades, offer } = outcome.resumed;
    const [picked] = Object.keys(seen.run.upgrades);
    if (offer) assert(offer.includes(picked), "an upgrade that was not stored is offered again");
    assert.deepEqual(upgrades, offer ? {} : { [picked]: 1 });
    return outcome;
  },
};

export const PLAY = [
  newRun(
    "Snake, free play",
    WIDE_RUN,
    [
      [10, "-"],
      [12, "+"],
    ],
    100,
    2300,
  ),
  newRun("Snake, around its last step", WIDE_RUN, [], 2350, 2600),
  midLevel("A level", LEVELS),
  winning("A level, around the win", LEVELS),
  midLevel("A puzzle", PUZZLES),
  winning("A puzzle, around the win", PUZZLES),
  newRun("The Arena", "#/snake?mode=arena&snakes=8&seed=1", [], 100, 2500),
  offer,
  pick,
];
