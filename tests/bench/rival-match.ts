import { parse } from "../../src/engine/bad-input.ts";
import { advance, giveCommand, startRun } from "../../src/engine/run.ts";
import { snakeRules } from "../../src/games/snake/rules/index.ts";
import { createRival } from "../../src/games/snake/rules/rival/index.ts";

/** A match that is still going after this many steps is given up, with no outcome. */
const MAX_TICKS = 50_000;

/** Plays the computer against itself, with a strength for each seat. `wrap` may watch or time each rival. */
export function playMatch(choices, seed, strengths, wrap = (rival) => rival) {
  const config = parse(snakeRules.config, { mode: "duel", ...choices }, "config");
  const run = startRun(snakeRules, { config, seed, revision: snakeRules.revision(config) });
  const { state } = run;
  const rivals = strengths.map((strength, seat) => wrap(createRival(config, strength, seat), seat));
  const rounds = [];
  let steps = 0;
  while (state.outcome === null && state.tick < MAX_TICKS) {
    if (state.match.rest === 0) {
      steps += 1;
      for (const [seat, rival] of rivals.entries()) giveCommand(run, [rival(state), seat]);
    }
    const end = advance(snakeRules, state).find(({ type }) => type === "round");
    if (!end) continue;
    rounds.push({ winner: end.winner, steps });
    steps = 0;
  }
  return { run, rounds };
}
