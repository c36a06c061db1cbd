import { pipeline } from "node:stream/promises";
import { replayOf } from "../engine/playback.ts";
import { writeReplayFile } from "../engine/replay-file.ts";
import { fly } from "../games/headless.ts";

/** Lets the autopilot play Classic, and prints the replay file as one line. */
export async function autoplay(board: string | undefined, seed: number): Promise<void> {
  const { run } = fly(board, seed);
  await pipeline([`${writeReplayFile(replayOf(run), run.state.score)}\n`], process.stdout);
}
