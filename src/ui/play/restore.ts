import { BadInput } from "../../engine/bad-input.ts";
import { isCheckpoint } from "../../engine/checkpoint.ts";
import { playingOut } from "../../engine/playback.ts";
import { checkingReplay } from "../../engine/replay-parts.ts";
import { inSlices, type Job, stageOf } from "../../kit/job.ts";
import type { App } from "../app.ts";
import { readingGhost } from "../challenge/race.ts";
import { loadGame } from "../load-game.ts";
import type { KeptRun } from "./launch.ts";

/** Brings back a slot's waiting run, if it has one. Without a checkpoint, that means playing all of it again. */
export async function restoreRun(app: App, slot: string, job: Job): Promise<KeptRun | undefined> {
  const saved = await app.runs.load(slot);
  if (!saved) return undefined;
  const { record, commands, checkpoint } = saved;
  const game = await loadGame(app, record.game);
  const replay = await inSlices(checkingReplay([game.rules], { ...record, commands }), stageOf(job, 0, 0.05));
  const usable =
    isCheckpoint(checkpoint, replay, RULES_DIGEST) && checkpoint.position.state.tick <= replay.ticks;
  const playing = playingOut(replay, usable ? structuredClone(checkpoint.position) : undefined);
  const played = saved.ghost ? 0.5 : 1;
  const run = await inSlices(playing, stageOf(job, 0.05, played));
  const { tick, score, outcome, elapsedMs } = run.state;
  const whole =
    run.commands.length === record.commandCount && tick === record.ticks && score === record.score;
  if (!whole || outcome !== null)
    throw new BadInput({ en: "its stored moves are damaged", zh: "保存的操作记录已损坏" });
  const { id, seedKept, countsAs, category, resumedAt } = record;
  const ghost = saved.ghost
    ? await inSlices(readingGhost(saved.ghost, game, elapsedMs), stageOf(job, played, 1))
    : undefined;
  return { id, slot, seedKept, countsAs, resumedAt, game, run, ghost, day: category.day?.toString() };
}
