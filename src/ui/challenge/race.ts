import { playOut, type Replay } from "../../engine/playback.ts";
import { readReplayFile, writeReplayFile } from "../../engine/replay-file.ts";
import { give } from "../../engine/run.ts";
import type { Game } from "../../kit/game.ts";
import { followGhost } from "../../play/ghost.ts";
import { type Ghost, type KeptRun, newRun, RACE_SLOT } from "../play/launch.ts";

function ghostOf(game: Game, replay: Replay, score: number): Ghost {
  return {
    score,
    file: writeReplayFile(replay, score),
    follow: () => followGhost(replay),
    race: () => newRace(game, replay, score),
  };
}

/** The ghost of a stored race. */
export function readGhost(file: string, game: Game): Ghost {
  const { replay, claimedScore } = readReplayFile(file, [game.rules]);
  return ghostOf(game, replay, claimedScore ?? playOut(replay).state.score);
}

/** A new run against a replay that scored `score`, from the same start and at the speed of its first step. */
export function newRace(game: Game, replay: Replay, score: number): KeptRun {
  const kept = newRun(game, replay.config, replay.seed, replay.revision);
  const actions = game.actions(replay.config).map(({ control }) => control);
  for (const [tick, ...command] of replay.commands) {
    if (tick === 0 && actions.includes(command[0])) give(kept.run, command);
  }
  return { ...kept, slot: RACE_SLOT, ghost: ghostOf(game, replay, score) };
}
