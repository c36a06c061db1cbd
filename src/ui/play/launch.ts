import { BadInput, badValue } from "../../engine/bad-input.ts";
import { isCheckpoint } from "../../engine/checkpoint.ts";
import { playOut } from "../../engine/playback.ts";
import { checkReplay } from "../../engine/replay-parts.ts";
import type { Config } from "../../engine/rules.ts";
import { type Run, startRun } from "../../engine/run.ts";
import type { Game } from "../../kit/game.ts";
import { newId } from "../../storage/records.ts";
import type { App } from "../app.ts";

/** A run, with what the app keeps beside it. */
export interface KeptRun {
  readonly id: string;
  readonly slot: string;
  readonly seedKept: boolean;
  readonly game: Game;
  readonly run: Run;
}

/** What the next play screen does when it opens, instead of showing its waiting run paused. */
let order: KeptRun | "continue" | undefined;

export function takeOrder(): typeof order {
  const taken = order;
  order = undefined;
  return taken;
}

/** Without a seed, the run gets a new one. */
export function newRun(game: Game, config: Config, seed?: number): KeptRun {
  const { rules } = game;
  const [newSeed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const run = startRun(rules, { config, seed: seed ?? newSeed, revision: rules.revision(config) });
  return { id: newId(), slot: rules.game, seedKept: seed !== undefined, game, run };
}

/** The run that Restart and Play again begin. */
export function rerun({ game, run, slot, seedKept }: KeptRun): KeptRun {
  return { ...newRun(game, run.config, seedKept ? run.seed : undefined), slot };
}

export function launch(kept: KeptRun, navigate: (hash: string) => void): void {
  order = kept;
  navigate(`#/${kept.slot}/play`);
}

export function continueRun({ router }: App, slot: string): void {
  order = "continue";
  router.open(`#/${slot}/play`);
}

export function loadGame({ games }: App, id: string): Promise<Game> {
  const entry = games.find((candidate) => candidate.id === id);
  if (!entry) throw badValue("game", id, games.map((known) => known.id).join(", "));
  return entry.load();
}

export const DAMAGED_LOG = { en: "its stored moves are damaged", zh: "保存的操作记录已损坏" };

/** Brings back a slot's waiting run, if it has one. */
export async function restoreRun(app: App, slot: string): Promise<KeptRun | undefined> {
  const saved = await app.runs.load(slot);
  if (!saved) return undefined;
  const { record, commands, checkpoint } = saved;
  const game = await loadGame(app, record.game);
  const replay = checkReplay(game.rules, { ...record, commands });
  const usable =
    isCheckpoint(checkpoint, replay, RULES_DIGEST) && checkpoint.position.state.tick <= replay.ticks;
  const run = playOut(replay, usable ? structuredClone(checkpoint.position) : undefined);
  const { tick, score, outcome } = run.state;
  const whole =
    run.commands.length === record.commandCount && tick === record.ticks && score === record.score;
  if (!whole || outcome !== null) throw new BadInput(DAMAGED_LOG);
  return { id: record.id, slot, seedKept: record.seedKept, game, run };
}
