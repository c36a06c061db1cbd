import { parse } from "../../../../engine/bad-input.ts";
import { advance, give, type Run } from "../../../../engine/run.ts";
import { snakeRules as rules } from "../index.ts";
import { createAutopilot } from "./index.ts";

/** A whole run of Classic, played by the autopilot. Without a board, it is on Classic's default. */
export function autoplaySnake(board: string | undefined, seed: number): Run {
  const config = parse(rules.config, { mode: "classic", board }, "config");
  const revision = rules.revision(config);
  const state = rules.start(config, seed, revision);
  const run: Run = { rules, config, seed, revision, commands: [], state };
  const autopilot = createAutopilot(state);
  while (state.outcome === null) {
    give(run, [autopilot.next(state)]);
    advance(rules, state);
  }
  return run;
}
