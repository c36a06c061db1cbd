import type { Replay } from "../../engine/playback.ts";
import { writeReplayFile } from "../../engine/replay-file.ts";

export function replayFile(replay: Replay, score: number): File {
  return new File([writeReplayFile(replay, score)], `${replay.rules.game}-${score}.json`, {
    type: "application/json",
  });
}
