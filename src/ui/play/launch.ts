import type { Config } from "../../engine/rules.ts";
import { type Run, startRun } from "../../engine/run.ts";
import type { Action, Earned, Game } from "../../kit/game.ts";
import { today } from "../../kit/today.ts";
import type { DrawGhost } from "../../play/ghost.ts";
import { listOf, newId, type RunRecord } from "../../storage/records.ts";
import { mainSlot } from "../../storage/slots.ts";
import type { App } from "../app.ts";
import { HOME } from "../router.ts";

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
  readonly resumedAt?: RunRecord["resumedAt"];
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
  if (ghost) return { ...ghost.race(), slot };
  if (day && day !== today()) return undefined;
  const next = newRun(game, run.config, seedKept ? run.seed : undefined, day ? run.revision : undefined);
  return { ...next, slot, countsAs, day };
}

/** The screen that starts a slot's runs. */
export function screenOfSlot(slot: string): string {
  return mainSlot(slot) === RACE_SLOT ? HOME : `#/${mainSlot(slot)}`;
}

export function categoryOf({ game, run, day }: KeptRun): Config {
  return { ...game.category(run.state), ...(day && { day }) };
}

/** The top 10 that a run is in now. */
export function listOfRun(kept: KeptRun): string {
  return listOf({ game: kept.game.rules.game, revision: kept.run.revision, category: categoryOf(kept) });
}

export function earnedBy({ game, run, countsAs, day }: KeptRun): Earned {
  return (countsAs === "score" && game.earned?.(run.state, day)) || {};
}

export function launch(kept: KeptRun, navigate: (hash: string) => void): void {
  order = kept;
  navigate(`#/${kept.slot}/play`);
}

export function continueRun(slot: string, navigate: (hash: string) => void): void {
  order = "continue";
  navigate(`#/${slot}/play`);
}

/** A run that was opened over a screen, such as a trial or a shared maze, goes back to that screen. */
export function exit({ router }: App, { game, slot }: KeptRun): void {
  if ([game.rules.game, "daily", RACE_SLOT].includes(slot)) router.home();
  else router.back();
}
