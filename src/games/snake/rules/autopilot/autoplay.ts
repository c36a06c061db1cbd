import { parse } from "../../../../engine/bad-input.ts";
import { advance, giveCommand, type Run } from "../../../../engine/run.ts";
import { allAtOnce, type Work } from "../../../../engine/work.ts";
import type { Cell } from "../grid.ts";
import { snakeRules as rules } from "../index.ts";
import { headOf } from "../snake.ts";
import { createAutopilot } from "./index.ts";

export interface AutopilotRun {
  readonly run: Run;
  /** The head's cell at each tick. */
  readonly path: readonly Cell[];
}

/** A whole run of Classic, played by the autopilot. Without a board, it is on Classic's default. */
export function* autopilotPlaying(board: string | undefined, seed: number): Work<AutopilotRun> {
  const config = parse(rules.config, { mode: "classic", board }, "config");
  const revision = rules.revision(config);
  const state = rules.start(config, seed, revision);
  const run: Run = { rules, config, seed, revision, commands: [], state };
  const autopilot = createAutopilot(state);
  const path = [headOf(state.snakes[0])];
  while (state.outcome === null) {
    giveCommand(run, [autopilot(state)]);
    advance(rules, state);
    path.push(headOf(state.snakes[0]));
    yield state.snakes[0].length / state.room;
  }
  return { run, path };
}

/** The same, all at once. */
export function autopilotRun(board: string | undefined, seed: number): AutopilotRun {
  return allAtOnce(autopilotPlaying(board, seed));
}
