import { cpus } from "node:os";
import { playMatch } from "./rival-match.ts";

const MAX_P99_MS = 4;
const BOARD = { board: "16x16" };
/** No flip or half turn maps these walls onto themselves, so the snakes swap starts each round. */
const LOPSIDED = {
  maze: `
    ............
    ...>........
    ............
    .####.......
    ....#.......
    ....#....#..
    ............
    ............
    ......###...
    ............
    ............
    ............`,
};
const STRONGER = [75, 100];
const EVEN = [40, 60];

/** `wins` is the range, in per cent, for the first of the pair. Unequal strengths change seats each match. */
const TRIALS = [
  { name: "16x16", choices: BOARD, pair: ["hard", "medium"], matches: 200, wins: STRONGER },
  { name: "16x16", choices: BOARD, pair: ["medium", "easy"], matches: 200, wins: STRONGER },
  { name: "16x16", choices: BOARD, pair: ["easy", "easy"], matches: 200, wins: EVEN },
  { name: "16x16", choices: BOARD, pair: ["medium", "medium"], matches: 200, wins: EVEN },
  { name: "16x16", choices: BOARD, pair: ["hard", "hard"], matches: 200, wins: EVEN },
  { name: "lopsided maze", choices: LOPSIDED, pair: ["medium", "medium"], matches: 200, wins: EVEN },
  { name: "24x24", choices: { board: "24x24" }, pair: ["hard", "medium"], matches: 40, wins: STRONGER },
  { name: "24x24", choices: { board: "24x24" }, pair: ["medium", "easy"], matches: 40, wins: STRONGER },
  { name: "64x64", choices: { board: "64x64", fruit: 5 }, pair: ["hard", "easy"], matches: 1 },
];

function percentile(numbers, share) {
  return Float64Array.from(numbers).sort()[Math.ceil(numbers.length * share) - 1];
}

/** Only the first of the pair is timed: it is never the weaker, and the weaker does less work. */
function measure({ choices, pair, matches }) {
  const [times, rounds, outcomes] = [[], [], []];
  const timed = (rival) => (state) => {
    const before = performance.now();
    const direction = rival(state);
    times.push(performance.now() - before);
    return direction;
  };
  for (let seed = 0; seed < matches; seed++) {
    const seat = pair[0] === pair[1] ? 0 : seed % 2;
    const strengths = seat === 0 ? pair : [...pair].reverse();
    const match = playMatch(choices, seed, strengths, (rival, at) => (at === seat ? timed(rival) : rival));
    const { outcome } = match.run.state;
    outcomes.push(outcome && (outcome === "won") === (seat === 0));
    rounds.push(...match.rounds);
  }
  return {
    won: (100 * outcomes.filter(Boolean).length) / matches,
    unfinished: outcomes.filter((outcome) => outcome === null).length,
    drawn: (100 * rounds.filter(({ winner }) => winner === null).length) / rounds.length,
    steps: rounds.map(({ steps }) => steps),
    p99Ms: percentile(times, 0.99),
  };
}

function miss(trial, target) {
  console.error(`Missed in ${trial}: ${target}`);
  process.exitCode = 1;
}

console.log(`Node ${process.version}, ${cpus()[0]?.model}, seeds from 0`);
const table = {};
for (const trial of TRIALS) {
  const { name, pair, matches, wins: [least, most] = [0, 100] } = trial;
  const title = `${name}, ${pair.join(" v ")}`;
  const { won, unfinished, drawn, steps, p99Ms } = measure(trial);
  table[title] = {
    matches,
    "won %": won,
    "rounds drawn %": Math.round(drawn),
    "median round": percentile(steps, 0.5),
    "longest round": percentile(steps, 1),
    "p99 ms": Number(p99Ms.toFixed(2)),
  };
  if (won < least || won > most) miss(title, `${least} to ${most}% of wins`);
  if (unfinished > 0) miss(title, "an end to every match");
  if (p99Ms >= MAX_P99_MS) miss(title, `99% of decisions in under ${MAX_P99_MS} ms`);
}
console.table(table);
