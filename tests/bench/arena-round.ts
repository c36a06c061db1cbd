import { parse } from "../../src/engine/bad-input.ts";
import { advance, giveCommand, startRun } from "../../src/engine/run.ts";
import { HABITS } from "../../src/games/snake/rules/arena/cast.ts";
import { snakeRules } from "../../src/games/snake/rules/index.ts";
import { createCrowd } from "../../src/games/snake/rules/rival/crowd.ts";
import { headOf } from "../../src/games/snake/rules/snake.ts";

/** A round that is still going after this long is given up. */
const PATIENCE_MS = 200_000;

export function startArena(choices, seed) {
  const config = parse(snakeRules.config, { mode: "arena", ...choices }, "config");
  return startRun(snakeRules, { config, seed, revision: snakeRules.revision(config) });
}

/**
 * Plays one round to its last snake, with the computer in every seat. The habits move on a seat with each seed.
 * `wrap` may watch or time the rivals, and `isEnough` may stop it early.
 */
export function playRound(choices, seed, strengthOf, wrap = (crowd) => crowd, isEnough = () => false) {
  // Begun alone, so that the seed deals every start, but played as a match of people, which goes on to the last snake.
  const run = startArena(choices, seed);
  const { state } = run;
  state.match = startArena({ ...choices, players: 2 }, seed).state.match;
  state.arena.players = state.snakes.length;
  const starts = state.snakes.map((snake) =>
    state.mode.starts.findIndex(({ head }) => head === headOf(snake)),
  );
  const profiles = starts.map((_, seat) => ({
    habit: HABITS[(seat + seed) % HABITS.length],
    strength: strengthOf(seat),
  }));
  const crowd = wrap(createCrowd());
  let end = null;
  while (!end && !isEnough(state) && state.elapsedMs < PATIENCE_MS) {
    for (const command of crowd(state, profiles)) giveCommand(run, command);
    end = advance(snakeRules, state).find(({ type }) => type === "round");
  }
  return { state, profiles, starts, winner: end?.winner ?? null };
}
