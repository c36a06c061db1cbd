import { BadInput } from "../../engine/bad-input.ts";
import { isCheckpoint } from "../../engine/checkpoint.ts";
import { playOut } from "../../engine/playback.ts";
import { checkReplay } from "../../engine/replay-parts.ts";
import type { App } from "../app.ts";
import { readGhost } from "../challenge/race.ts";
import { loadGame } from "../load-game.ts";
import type { KeptRun } from "./launch.ts";

/** Brings back a slot's waiting run, if it has one. */
export async function restoreRun(app: App, slot: string): Promise<KeptRun | undefined> {
  const saved = await app.runs.load(slot);
  if (!saved) return undefined;
  const { record, commands, checkpoint } = saved;
  const game = await loadGame(app, record.game);
  const replay = checkReplay([game.rules], { ...record, commands });
  const usable =
    isCheckpoint(checkpoint, replay, RULES_DIGEST) && checkpoint.position.state.tick <= replay.ticks;
  const run = playOut(replay, usable ? structuredClone(checkpoint.position) : undefined);
  const { tick, score, outcome } = run.state;
  const whole =
    run.commands.length === record.commandCount && tick === record.ticks && score === record.score;
  if (!whole || outcome !== null)
    throw new BadInput({ en: "its stored moves are damaged", zh: "保存的操作记录已损坏" });
  const { id, seedKept, countsAs, category } = record;
  const ghost = saved.ghost ? readGhost(saved.ghost, game) : undefined;
  return { id, slot, seedKept, countsAs, game, run, ghost, day: category.day?.toString() };
}
