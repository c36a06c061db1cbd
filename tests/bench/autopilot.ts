import { cpus } from "node:os";
import { parse } from "../../src/engine/bad-input.ts";
import { advance } from "../../src/engine/run.ts";
import { createAutopilot } from "../../src/games/snake/rules/autopilot/index.ts";
import { snakeRules } from "../../src/games/snake/rules/index.ts";

const SEEDS = 100;
const MAX_P99_MS = 4;
const TARGETS = [
  { board: "10x10" },
  { board: "16x16" },
  { board: "16x26" },
  { board: "24x24" },
  { board: "30x30", maxMeanSteps: 55_000 },
];

/** Plays one run, adding each decision's time to `times`, and returns its last state. */
function play(board, seed, times) {
  const config = parse(snakeRules.config, { board }, "config");
  const state = snakeRules.start(config, seed, snakeRules.revision(config));
  const autopilot = createAutopilot(state);
  while (state.outcome === null) {
    const before = performance.now();
    const direction = autopilot(state);
    times.push(performance.now() - before);
    snakeRules.applyCommand(state, [direction]);
    advance(snakeRules, state);
  }
  return state;
}

function mean(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

function measure(board) {
  const times = [];
  const ends = Array.from({ length: SEEDS }, (_, seed) => play(board, seed, times));
  const sorted = Float64Array.from(times).sort();
  return {
    wins: ends.filter(({ outcome }) => outcome === "won").length,
    meanSteps: mean(ends.map(({ tick }) => tick)),
    meanMs: mean(sorted),
    p99Ms: sorted[Math.ceil(sorted.length * 0.99) - 1],
    maxMs: sorted.at(-1),
  };
}

function miss(board, target) {
  console.error(`Missed on ${board}: ${target}`);
  process.exitCode = 1;
}

console.log(`Node ${process.version}, ${cpus()[0]?.model}, seeds 0 to ${SEEDS - 1}`);
const table = {};
for (const { board, maxMeanSteps = Infinity } of TARGETS) {
  const { wins, meanSteps, meanMs, p99Ms, maxMs } = measure(board);
  table[board] = {
    wins,
    "mean steps": Math.round(meanSteps),
    "mean ms": Number(meanMs.toFixed(4)),
    "p99 ms": Number(p99Ms.toFixed(3)),
    "max ms": Number(maxMs.toFixed(1)),
  };
  if (wins < SEEDS) miss(board, `${SEEDS} wins`);
  if (meanSteps > maxMeanSteps) miss(board, `a mean of at most ${maxMeanSteps} steps`);
  if (p99Ms >= MAX_P99_MS) miss(board, `99% of decisions in under ${MAX_P99_MS} ms`);
}
console.table(table);
