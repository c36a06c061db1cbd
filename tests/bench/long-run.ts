import { mkdtemp, rm } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { playOut, replayOf } from "../../src/engine/playback.ts";
import { writeReplayFile } from "../../src/engine/replay-file.ts";
import { CHUNK_LENGTH } from "../../src/storage/commands.ts";
import { drive } from "../browser/support/arcade.ts";
import { launchOptions } from "../browser/support/chromium.mjs";
import { putRecord, untilSaved, upload } from "../browser/support/keeping.ts";
import { LIMITS, refusal } from "../browser/support/limits.ts";
import { startServer } from "../browser/support/server.ts";
import { savedRun } from "../unit/support/runs.ts";
import { HOUR_LONG_RUNS } from "./hour-long-runs.ts";

const TARGET_MS = { resume: 300, seek: 100, refusal: 1000 };
const RESUMES = 7;
const SEEKS = 20;
/** The oldest that a checkpoint gets, and the furthest that a seek lands from a keyframe. */
const CHECKPOINT_AGE = 1999;
const KEYFRAME_TICKS = 500;

const table = {};

/** The median must meet the target, so that one stall of the machine is not a miss. */
function report(name, times, target = undefined) {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  const median = sorted[Math.floor(sorted.length / 2)];
  table[name] = { "median ms": median, "max ms": sorted.at(-1), "target ms": target ?? "none" };
  if (median >= target) {
    console.error(`Missed: ${name} in under ${target} ms`);
    process.exitCode = 1;
  }
}

/** Stores a run as play leaves it. */
async function store(page, run) {
  const { record, commands } = savedRun(run);
  await putRecord(page, "waiting", record);
  for (let first = 0; first < commands.length; first += CHUNK_LENGTH) {
    await putRecord(page, "commands", commands.slice(first, first + CHUNK_LENGTH), [record.id, first]);
  }
}

/** From opening the play screen, on a page just loaded, to the frame after the run is back. */
async function timeResume(arcade, { rules, state }) {
  await arcade.open();
  await arcade.page.reload();
  await arcade.button("Continue").waitFor();
  return arcade.page.evaluate(
    async ([game, tick]) => {
      const start = performance.now();
      location.hash = `#/${game}/play`;
      while (window.arcade.snapshot()?.tick !== tick) {
        if (document.querySelector(".problem")) throw new Error(document.body.textContent);
        await new Promise(requestAnimationFrame);
      }
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    },
    [rules.game, state.tick],
  );
}

async function measureResume(arcade, run) {
  const { page } = arcade;
  const { game } = run.rules;
  const earlier = playOut({ ...replayOf(run), ticks: run.state.tick - CHECKPOINT_AGE });
  await store(page, earlier);
  report(`${game}: resume with no checkpoint`, [await timeResume(arcade, earlier)]);
  // The countdown's save takes the checkpoint.
  await arcade.button("Continue").click();
  await arcade.open();
  await untilSaved(page, { game, tick: earlier.state.tick });
  await store(page, run);
  const times = [];
  while (times.length < RESUMES) times.push(await timeResume(arcade, run));
  report(`${game}: resume`, times, TARGET_MS.resume);
}

/** From a move of the scrub bar to the next frame. */
async function measureSeek(arcade, run) {
  await arcade.open("#/scores");
  await upload(arcade.page, "Open replay", writeReplayFile(replayOf(run), run.state.score));
  await arcade.button("Pause").click();
  const times = [];
  for (let seek = SEEKS; seek > 0; seek--) {
    const tick = Math.floor((run.state.tick * seek) / SEEKS / KEYFRAME_TICKS) * KEYFRAME_TICKS - 1;
    const time = await arcade.page.getByLabel("Position").evaluate(async (bar, tick) => {
      const start = performance.now();
      bar.value = tick;
      bar.dispatchEvent(new Event("input"));
      await new Promise(requestAnimationFrame);
      if (window.arcade.snapshot().tick !== tick) throw new Error(`The viewer did not reach tick ${tick}`);
      return performance.now() - start;
    }, tick);
    times.push(time);
  }
  report(`${run.rules.game}: seek`, times, TARGET_MS.seek);
}

async function measureRefusals(arcade, folder) {
  for (const limit of LIMITS) {
    const times = [];
    while (times.length < 3) {
      await arcade.open(limit.screen);
      await arcade.page.reload();
      const handIn = await limit.prepare(arcade.page, folder);
      const start = performance.now();
      await handIn();
      await refusal(arcade.page, limit).waitFor();
      times.push(performance.now() - start);
    }
    report(`refuse a ${limit.input} over ${limit.limit}`, times, TARGET_MS.refusal);
  }
}

const runs = HOUR_LONG_RUNS.map((play) => play());
const server = await startServer();
const folder = await mkdtemp(join(tmpdir(), "arcade-bench-"));

/** A profile on disk, since a private window keeps its database in memory. */
async function inNewProfile(name, measure) {
  const options = { ...launchOptions(), locale: "en-US", viewport: { width: 390, height: 844 } };
  const context = await chromium.launchPersistentContext(join(folder, name), options);
  try {
    const arcade = drive(context.pages()[0], server.url);
    await arcade.open();
    await arcade.stored();
    await measure(arcade);
  } finally {
    await context.close();
  }
}

try {
  console.log(`${cpus().length} × ${cpus()[0]?.model}`);
  for (const run of runs) {
    console.log(`${run.rules.game}: ${run.state.tick} steps, ${run.commands.length} commands`);
    await inNewProfile(run.rules.game, async (arcade) => {
      await measureResume(arcade, run);
      await measureSeek(arcade, run);
    });
  }
  await inNewProfile("limits", (arcade) => measureRefusals(arcade, folder));
  console.table(table);
} finally {
  server.stop();
  await rm(folder, { recursive: true });
}
