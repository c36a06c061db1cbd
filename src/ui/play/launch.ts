import type { Config } from "../../engine/rules.ts";
import { type Run, startRun } from "../../engine/run.ts";
import type { Action, Game } from "../../kit/game.ts";
import { today } from "../../kit/today.ts";
import type { DrawGhost } from "../../play/ghost.ts";
import { newId, type RunRecord } from "../../storage/records.ts";
import type { App } from "../app.ts";

/** A race has a slot of its own, so that a friend's link never ends the player's own run. */
export const RACE_SLOT = "challenge";

/** A replay that a run races against. */
export interface Ghost {
  readonly score: number;
  /** As a replay file, which is how it is stored. */
  readonly file: string;
  follow(): DrawGhost;
  /** A new run against it. */
  race(): KeptRun;
}

/** A run, with what the app keeps beside it. */
export interface KeptRun {
  readonly id: string;
  readonly slot: string;
  readonly seedKept: boolean;
  readonly game: Game;
  readonly run: Run;
  readonly countsAs: RunRecord["countsAs"];
  /** The date of a daily challenge, which has a top 10 of its own. */
  readonly day?: string | undefined;
  readonly ghost?: Ghost | undefined;
}

/** A daily challenge and a race are the same for everyone, so nothing about them can be changed. */
export function actionsOf({ game, run, day, ghost }: KeptRun): readonly Action[] {
  return day || ghost ? [] : game.actions(run.config);
}

/** What the next play screen does when it opens, instead of showing its waiting run paused. */
let order: KeptRun | "continue" | undefined;

export function takeOrder(): typeof order {
  const taken = order;
  order = undefined;
  return taken;
}

/** Without a seed, the run gets a new one. */
export function newRun(
  game: Game,
  config: Config,
  seed?: number,
  revision: number = game.rules.revision(config),
): KeptRun {
  const { rules } = game;
  const [newSeed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const run = startRun(rules, { config, seed: seed ?? newSeed, revision });
  return {
    id: newId(),
    slot: rules.game,
    seedKept: seed !== undefined,
    game,
    run,
    countsAs: game.isMatch?.(config) ? "match" : "score",
  };
}

/** The run that Restart and Play again begin. A daily challenge has none once its day is over. */
export function rerun({ game, run, slot, seedKept, countsAs, day, ghost }: KeptRun): KeptRun | undefined {
  if (day && day !== today()) return undefined;
  const { config, seed, revision } = run;
  if (ghost) return ghost.race();
  return {
    ...(seedKept ? newRun(game, config, seed, revision) : newRun(game, config)),
    slot,
    countsAs,
    day,
  };
}

export function launch(kept: KeptRun, navigate: (hash: string) => void): void {
  order = kept;
  navigate(`#/${kept.slot}/play`);
}

export function continueRun(slot: string, navigate: (hash: string) => void): void {
  order = "continue";
  navigate(`#/${slot}/play`);
}

/** A trial, or a run taken over from the computer, goes back to the screen that it came from. */
export function exit({ router }: App, { countsAs }: KeptRun): void {
  if (countsAs === "nothing") router.back();
  else router.home();
}
