import { BadInput } from "../../engine/bad-input.ts";
import type { Replay } from "../../engine/playback.ts";
import { checkingReplay } from "../../engine/replay-parts.ts";
import type { Game } from "../../kit/game.ts";
import { inSlices, UNATTENDED } from "../../kit/job.ts";
import { readRecording } from "../../storage/history.ts";
import type { App } from "../app.ts";
import { loadGame } from "../load-game.ts";
import { messages } from "./messages.ts";

/** A replay to be watched. */
export interface Showing {
  readonly game: Game;
  readonly replay: Replay;
  readonly claimedScore?: number | undefined;
}

/** A replay from a file, or of a run that has just ended, has no link of its own. It waits here. */
let handed: Showing | undefined;

export function show(showing: Showing, navigate: (hash: string) => void): void {
  handed = showing;
  navigate("#/replay");
}

export function handedShowing(): Showing | undefined {
  return handed;
}

/** The replay of a listed run. */
export async function storedShowing(app: App, id: string): Promise<Showing> {
  const recording = await readRecording(app.connection, app.runs, id);
  if (!recording || recording.commands.length !== recording.record.commandCount)
    throw new BadInput(messages.gone);
  const { record, commands } = recording;
  const game = await loadGame(app, record.game);
  const replay = await inSlices(checkingReplay([game.rules], { ...record, commands }), UNATTENDED);
  return { game, replay, claimedScore: record.score };
}
