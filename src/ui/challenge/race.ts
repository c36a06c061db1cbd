import { playOut, type Replay } from "../../engine/playback.ts";
import { readReplayFile, writeReplayFile } from "../../engine/replay-file.ts";
import type { Game } from "../../kit/game.ts";
import { followGhost } from "../../play/ghost.ts";
import { type Ghost, type KeptRun, newRun, RACE_SLOT } from "../play/launch.ts";

function ghostOf(replay: Replay, score: number): Ghost {
  return { score, file: writeReplayFile(replay, score), follow: () => followGhost(replay) };
}

/** The ghost of a stored race. */
export function readGhost(file: string, game: Game): Ghost {
  const { replay, claimedScore } = readReplayFile(file, [game.rules]);
  return ghostOf(replay, claimedScore ?? playOut(replay).state.score);
}

/** A new run against a replay that scored `score`, from the same start. */
export function newRace(game: Game, replay: Replay, score: number): KeptRun {
  return {
    ...newRun(game, replay.config, replay.seed, replay.revision),
    slot: RACE_SLOT,
    ghost: ghostOf(replay, score),
  };
}
