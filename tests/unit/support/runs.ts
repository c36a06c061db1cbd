import { playOut, replayOf } from "../../../src/engine/playback.ts";
import { autopilotRun } from "../../../src/games/headless.ts";

let won = null;

/** The autopilot's whole game on a small board, as a replay. */
export function wonReplay() {
  won ??= replayOf(autopilotRun("10x10", 1).run);
  return won;
}

/** That game as it stood after some steps. */
export function runAt(ticks) {
  return playOut({ ...wonReplay(), ticks });
}

/** What the play screen hands to storage for a run. `changes` go into its record. */
export function savedRun(run, changes = {}) {
  const { rules, config, seed, revision, commands, state } = run;
  const record = {
    id: "run",
    slot: rules.game,
    seedKept: false,
    game: rules.game,
    revision,
    config,
    seed,
    ticks: state.tick,
    commandCount: commands.length,
    category: config,
    countsAs: "score",
    splits: [],
    score: state.score,
    figures: {},
    elapsedMs: state.elapsedMs,
    outcome: state.outcome,
    playedAt: 1_000_000 + state.tick,
    name: "",
    ...changes,
  };
  return { record, commands };
}
