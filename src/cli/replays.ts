import { isUtf8 } from "node:buffer";
import { open } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { BadInput, tooLarge } from "../engine/bad-input.ts";
import { atEnd, type Position, playStep, type Replay, replayOf, rewind } from "../engine/playback.ts";
import { readReplayFile, writeReplayFile } from "../engine/replay-file.ts";
import { REPLAY_FILE } from "../engine/replay-parts.ts";
import { type Run, snapshot } from "../engine/run.ts";
import { allRules } from "../games/headless.ts";

/** Stops one byte past the limit, so that a pipe, which has no size to ask for, is refused as quickly. */
async function readText(path: string): Promise<string> {
  const { maxBytes, kind } = REPLAY_FILE;
  const chunks: Buffer[] = await (await open(path)).createReadStream({ end: maxBytes }).toArray();
  const bytes = Buffer.concat(chunks);
  if (bytes.length > maxBytes) throw tooLarge(kind, `${maxBytes / 1e6} MB`);
  if (!isUtf8(bytes)) throw new BadInput("error.notUtf8");
  return new TextDecoder().decode(bytes);
}

function* snapshotLines(replay: Replay, position: Position, trace: boolean): Generator<string> {
  const line = (): string => `${JSON.stringify(snapshot(replay.rules, position.state))}\n`;
  while (!atEnd(replay, position)) {
    if (trace) yield line();
    playStep(replay, position);
  }
  yield line();
}

/** Plays a replay file and prints its snapshots. Returns the exit code: 1 if its claimed score is wrong. */
export async function verify(path: string, trace: boolean): Promise<number> {
  const { replay, claimedScore } = readReplayFile(await readText(path), allRules);
  const position = rewind(replay);
  await pipeline(snapshotLines(replay, position, trace), process.stdout);
  const { score } = position.state;
  if (claimedScore === undefined || claimedScore === score) return 0;
  console.error(`pocket-arcade: the replay claims a score of ${claimedScore}, but it scores ${score}`);
  return 1;
}

/** Prints a run's replay file as one line. */
export async function printReplay(run: Run): Promise<void> {
  await pipeline([`${writeReplayFile(replayOf(run), run.state.score)}\n`], process.stdout);
}
