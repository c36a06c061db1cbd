import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { randomInt, seedRandom } from "../../src/engine/random.ts";
import { median } from "../bench/app/lab.ts";
import { drive } from "../browser/support/arcade.ts";
import { startServer } from "../browser/support/server.ts";
import { startBrowser } from "./browser.ts";
import { assertKept, readLedger } from "./ledger.ts";
import { anImport, migration, settleReleasedPlayer } from "./long-work.ts";
import { PLAY } from "./play.ts";
import { testimony } from "./witness.ts";

const SEED = Number(process.env.SEED ?? 1);
const KILLS = Number(process.env.ROUNDS ?? 200);
const MAX_LOST_MS = 1000;

/**
 * What one player goes through, with an interruption in each. A moment has `reach(arcade, between)`, which plays
 * up to it, and `recover(arcade, before, found, seen)`, which checks what is special to it and carries on.
 */
const MOMENTS = [migration, ...PLAY, anImport];

const random = seedRandom(SEED);
const between = (least, most) => randomInt(random, least, most);
const profile = await mkdtemp(join(tmpdir(), "arcade-soak-"));
/** Each has a server, and so an origin, of their own in the one profile. That keeps stars and unlocks new. */
const players = [];
const faults = [];
let browser = await openBrowser();

async function openBrowser() {
  const opened = await startBrowser(profile);
  opened.page.on("pageerror", (error) => faults.push(error.stack));
  return opened;
}

const arcadeOf = ({ server }) => drive(browser.page, server.url);

const INTERRUPTIONS = [
  { name: "reloads", count: Math.floor(KILLS / 9), interrupt: () => browser.page.reload() },
  {
    name: "kills",
    count: KILLS,
    async interrupt() {
      await browser.kill();
      browser = await openBrowser();
    },
  },
];

async function addPlayer() {
  const player = { server: await startServer() };
  players.push(player);
  await settleReleasedPlayer(arcadeOf(player));
  player.ledger = await readLedger(arcadeOf(player));
}

async function playRound(player, moment, interrupt) {
  const before = player.ledger;
  await moment.reach(arcadeOf(player), between);
  const seen = { ...(await testimony(browser.page)), interruptedAt: Date.now() };
  await interrupt();
  const arcade = arcadeOf(player);
  const found = await readLedger(arcade);
  assertKept(before, found);
  const outcome = await moment.recover(arcade, before, found, seen);
  player.ledger = await readLedger(arcade);
  assertKept(before, player.ledger);
  assert.deepEqual(faults, [], "the app throws nothing");
  return outcome;
}

function rowOf(rounds) {
  const lost = rounds.flatMap(({ lostMs }) => lostMs ?? []);
  return {
    rounds: rounds.length,
    "found finished": rounds.filter(({ isDone }) => isDone).length,
    ...(lost.length > 0 && { "median ms lost": median(lost), "most ms lost": Math.max(...lost) }),
  };
}

async function soak({ name, count, interrupt }) {
  const rounds = [];
  while (rounds.length < count) {
    const moment = MOMENTS[rounds.length % MOMENTS.length];
    if (moment === migration) await addPlayer();
    process.stdout.write(`${rounds.length + 1} of ${count} ${name}: ${moment.name}`);
    const { isDone, lostMs } = await playRound(players.at(-1), moment, interrupt);
    console.log(lostMs === undefined ? `, found ${isDone ? "finished" : "undone"}` : `, ${lostMs} ms lost`);
    rounds.push({ moment, isDone, lostMs });
  }
  const rows = MOMENTS.map((moment) => [
    moment.name,
    rowOf(rounds.filter((round) => round.moment === moment)),
  ]);
  if (count > 0) console.table({ ...Object.fromEntries(rows), [`All ${name}`]: rowOf(rounds) });
  if (rounds.some(({ lostMs }) => lostMs > MAX_LOST_MS)) {
    console.error(`Missed: at most ${MAX_LOST_MS} ms of play lost`);
    process.exitCode = 1;
  }
}

// Exiting takes the browser along, whose process group Ctrl+C does not reach.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

try {
  console.log(`Chromium ${browser.version}, ${cpus().length} × ${cpus()[0]?.model}, seed ${SEED}`);
  for (const interruption of INTERRUPTIONS) await soak(interruption);
  for (const player of players) assertKept(player.ledger, await readLedger(arcadeOf(player)));
  console.log(`All ${players.length} players still have every score, star and unlock.`);
} finally {
  await browser.kill();
  for (const { server } of players) server.stop();
  await rm(profile, { recursive: true, maxRetries: 5 });
}
