// Prints the curve of difficulty of the real-time levels: npm run bench:journey -- [LEVEL …]

import { startRun } from "../../src/engine/run.ts";
import { snakeRules } from "../../src/games/snake/rules/index.ts";
import { levelOf } from "../../src/games/snake/rules/journey/layout.ts";
import { isPuzzle, LEVEL_COUNT, worldOfLevel } from "../../src/games/snake/rules/journey/plan.ts";
import solutions from "../../src/games/snake/rules/journey/solutions.json";
import { PAR_ALLOWANCE } from "./beam-search.ts";
import { BEYOND_IT, playAsNewcomer } from "./newcomer.ts";

const TRIES = 30;

const begin = (level) => startRun(snakeRules, { config: { mode: "journey", level }, seed: 0, revision: 1 });

function tryLevel(level) {
  const ends = Array.from({ length: TRIES }, (_, seed) =>
    playAsNewcomer(begin(level).state, TRIES * level + seed),
  );
  const count = (end) => ends.filter((other) => other === end).length;
  const [cause] = ends.filter((end) => end !== "won").sort((one, other) => count(other) - count(one));
  return { wins: count("won"), cause: cause ? `${cause} (${count(cause)})` : "" };
}

const named = process.argv.slice(3).map(Number);
const all = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1);
const worlds = new Map();
console.log(
  `| Level | Par, s | Turns a second | Wins in ${TRIES} | Commonest failure |\n|---|---|---|---|---|`,
);
for (const level of (named.length > 0 ? named : all).filter((one) => !isPuzzle(one))) {
  const { par, pace, boss } = levelOf(level);
  const seconds = (par * pace) / 1000;
  const turns = (solutions[level]?.split(" ").length ?? 0) / (seconds / PAR_ALLOWANCE);
  const { wins, cause } = BEYOND_IT.includes(boss) ? { cause: "the script cannot play it" } : tryLevel(level);
  console.log(`| ${level} | ${seconds.toFixed(0)} | ${turns.toFixed(1)} | ${wins ?? "-"} | ${cause} |`);
  const world = worldOfLevel(level) + 1;
  if (wins !== undefined) worlds.set(world, [...(worlds.get(world) ?? []), wins]);
}
for (const [world, wins] of worlds)
  console.log(
    `World ${world}: ${(wins.reduce((sum, one) => sum + one) / wins.length).toFixed(1)} wins on average`,
  );
