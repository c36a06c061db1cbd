// Finds levels' solutions and pars: npm run solve -- [--write] [LEVEL …]
// For a puzzle the search is complete, and so proves its par. `npm run solve -- puzzles` does all twelve.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { advance, giveCommand, startRun } from "../../src/engine/run.ts";
import { snakeRules } from "../../src/games/snake/rules/index.ts";
import { levelOf } from "../../src/games/snake/rules/journey/layout.ts";
import { isPuzzle, LEVEL_COUNT } from "../../src/games/snake/rules/journey/plan.ts";
import { PAR_ALLOWANCE, searchLevel } from "./beam-search.ts";
import { greedWins, searchPuzzle } from "./puzzle-search.ts";

const FOLDER = "src/games/snake/rules/journey";
const SOLUTIONS = `${FOLDER}/solutions.json`;
const WIDTH = Number(process.env.WIDTH ?? 60);

const begin = (level) => startRun(snakeRules, { config: { mode: "journey", level }, seed: 0, revision: 1 });

function solvePuzzle(level) {
  const run = begin(level);
  const { plain, golden, positions } = searchPuzzle(run.state);
  const note = `${positions} positions, ${plain?.length} moves without the golden fruit, greed ${greedWins(run.state) ? "WINS" : "fails"}`;
  if (!golden) return { note };
  for (const way of golden) {
    giveCommand(run, [way]);
    while (run.state.level.isMoving && run.state.outcome === null) advance(snakeRules, run.state);
  }
  return { commands: run.commands, par: golden.length, note };
}

function solveInRealTime(level) {
  const found = searchLevel(begin(level).state, WIDTH);
  if (!found) return { note: "" };
  const par = Math.round(found.ticks * PAR_ALLOWANCE);
  const seconds = (par * levelOf(level).pace) / 1000;
  return {
    ...found,
    par,
    note: `${seconds.toFixed(0)} s, from ${found.ticks} steps with ${found.commands.length} turns`,
  };
}

function write(level, { commands, par }) {
  const file = `${FOLDER}/levels/${readdirSync(`${FOLDER}/levels`).find((name) => Number.parseInt(name, 10) === level)}`;
  writeFileSync(file, readFileSync(file, "utf8").replace(/par: \d+/, `par: ${par}`));
  const solutions = JSON.parse(readFileSync(SOLUTIONS, "utf8"));
  solutions[level] = commands.map(([tick, way]) => tick + way[0]).join(" ");
  writeFileSync(SOLUTIONS, `${JSON.stringify(solutions, null, 2)}\n`);
}

const words = process.argv.slice(3);
const all = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1);
const named = words.includes("puzzles") ? all.filter(isPuzzle) : words.map(Number).filter(Boolean);
for (const level of named.length > 0 ? named : all) {
  const found = isPuzzle(level) ? solvePuzzle(level) : solveInRealTime(level);
  const { par } = levelOf(level);
  console.log(
    `Level ${level}: ${found.par ? `par ${found.par}` : "NO SOLUTION"} (its file has ${par}); ${found.note}`,
  );
  if (found.par && words.includes("--write")) write(level, found);
  else if (!found.par || (isPuzzle(level) && found.par !== par)) process.exitCode = 1;
}
