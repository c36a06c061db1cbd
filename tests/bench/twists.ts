// Plays each twist alone, and each of Surprise me's mixes, with a scripted player: npm run bench:twists [-- MIX …]
import { SURPRISES } from "../../src/games/snake/definition/surprises.ts";
import { TWIST_NAMES } from "../../src/games/snake/rules/choices.ts";
import { playAlone } from "./snake-player.ts";

const SEEDS = Number(process.env.SEEDS ?? 100);
const FRUIT = 25;

function tally(words) {
  const counts = new Map();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts];
}

console.log(
  `On 16×26, seeds 0 to ${SEEDS - 1}: runs that ate ${FRUIT} fruit, steps a fruit, doings a run, and other ends`,
);
const named = process.argv.slice(3).map((mix) => mix.split(","));
for (const twists of named.length > 0 ? named : [[], ...TWIST_NAMES.map((twist) => [twist]), ...SURPRISES]) {
  const plays = Array.from({ length: SEEDS }, (_, seed) =>
    playAlone({ board: "16x26", twists }, seed, FRUIT),
  );
  const states = plays.map(({ run }) => run.state);
  const fed = states.filter(({ eaten }) => eaten >= FRUIT);
  const steps = fed.reduce((sum, { tick }) => sum + tick, 0) / fed.length / FRUIT;
  const doings = tally(plays.flatMap(({ actions }) => actions)).map(
    ([action, count]) => `${action} ${(count / SEEDS).toFixed(1)}`,
  );
  const ends = states
    .filter(({ eaten }) => eaten < FRUIT)
    .map(({ snakes }) => snakes.find(({ crash }) => crash)?.crash ?? "gave up");
  const missed = twists.length === 1 && fed.length < 0.9 * SEEDS;
  if (missed) process.exitCode = 1;
  console.log(
    (twists.join(" + ") || "none").padEnd(28) + String(fed.length).padStart(4) + steps.toFixed(1).padStart(7),
    ` ${[...doings, ...tally(ends).map(([end, count]) => `${count} × ${end}`)].join(", ")}`,
    missed ? "MISSED" : "",
  );
}
