import { parse } from "../../src/engine/bad-input.ts";
import { advance, giveCommand, startRun } from "../../src/engine/run.ts";
import { snakeRules } from "../../src/games/snake/rules/index.ts";
import { createRival } from "../../src/games/snake/rules/rival/index.ts";

/** A run that has gone this many steps without a meal is given up. */
const PATIENCE = 600;

/** Lets Medium, the rival that understands every twist and never attacks, play alone until it has eaten enough. */
export function playAlone(choices, seed, fruit = Infinity) {
  const config = parse(snakeRules.config, choices, "config");
  const run = startRun(snakeRules, { config, seed, revision: snakeRules.revision(config) });
  const { state } = run;
  const player = createRival(config, "medium", 0);
  const actions = [];
  for (let ateAt = 0; state.outcome === null && state.eaten < fruit && state.tick - ateAt < PATIENCE; ) {
    giveCommand(run, [player(state)]);
    for (const event of advance(snakeRules, state)) {
      if (event.type === "ate") ateAt = state.tick;
      if (event.type === "acted") actions.push(event.action);
    }
  }
  return { run, actions };
}
