import { BadInput } from "../engine/bad-input.ts";
import type { Replay } from "../engine/playback.ts";
import { writeReplayFile } from "../engine/replay-file.ts";
import { checkingReplay } from "../engine/replay-parts.ts";
import type { Sender } from "../engine/sender.ts";
import { buildTimeline, type Timeline } from "../engine/timeline.ts";
import { inSlices, UNATTENDED } from "../platform/job.ts";
import { readStoredReplay } from "../storage/history.ts";
import type { App } from "./app.ts";
import { loadGame } from "./games.ts";
import { useSliced } from "./hooks.ts";
import type { Navigate, Recording } from "./router.ts";

export function watch(recording: Recording, navigate: Navigate): void {
  navigate("#/replay", { type: "replay", recording });
}

/** The replay of a listed run. */
export async function storedRecording(app: App, id: string): Promise<Recording> {
  const stored = await readStoredReplay(app.connection, app.runs, id);
  if (!stored || stored.commands.length !== stored.record.commandCount)
    throw new BadInput("error.replayGone");
  const { record, commands } = stored;
  const game = await loadGame(app, record.game);
  const replay = await inSlices(checkingReplay([game.rules], { ...record, commands }), UNATTENDED);
  return { game, replay, claimedScore: record.score, day: record.category.day?.toString() };
}

/** Plays a replay through once, so that any step of it is quick to reach. */
export function useTimeline(replay: Replay): [timeline: Timeline | undefined, done: number] {
  return useSliced(() => buildTimeline(replay, structuredClone), replay);
}

export function replayFile(replay: Replay, score: number, sender?: Sender): File {
  return new File([writeReplayFile(replay, score, sender)], `${replay.rules.game}-${score}.json`, {
    type: "application/json",
  });
}
