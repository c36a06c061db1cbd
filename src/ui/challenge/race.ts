import { type Position, playingOut, type Replay } from "../../engine/playback.ts";
import { checkingReplayFile, writeReplayFile } from "../../engine/replay-file.ts";
import { give, type Origin } from "../../engine/run.ts";
import { standingAt, type Work } from "../../engine/work.ts";
import type { Game } from "../../kit/game.ts";
import { today } from "../../kit/today.ts";
import { catchingUp, followGhost } from "../../play/ghost.ts";
import { type Ghost, type KeptRun, newRun, RACE_SLOT } from "../play/launch.ts";

function ghostOf(game: Game, replay: Replay, score: number, file: string, from?: Position): Ghost {
  return {
    score,
    file,
    follow: () => followGhost(replay, from),
    race: () => newRace(game, replay, score, file),
  };
}

/** The ghost of a stored race that has been played for so long. */
export function* readingGhost(file: string, game: Game, elapsedMs: number): Work<Ghost> {
  const { replay, claimedScore } = yield* standingAt(0, checkingReplayFile(file, [game.rules]));
  const score = claimedScore ?? (yield* standingAt(0, playingOut(replay))).state.score;
  return ghostOf(game, replay, score, file, yield* catchingUp(replay, elapsedMs));
}

function isSameOrigin(one: Origin, other: Origin | undefined): boolean {
  const spell = ({ config, seed, revision }: Origin): string => JSON.stringify([config, seed, revision]);
  return other !== undefined && spell(one) === spell(other);
}

/**
 * A new run against a replay that scored `score`, from the same start and at the speed of its first step.
 * If that is today's daily challenge, the race counts as one.
 */
export function newRace(
  game: Game,
  replay: Replay,
  score: number,
  file: string = writeReplayFile(replay, score),
): KeptRun {
  const kept = newRun(game, replay.config, replay.seed, replay.revision);
  const actions = game.actions(replay.config).map(({ control }) => control);
  for (const [tick, ...command] of replay.commands) {
    if (tick > 0) break;
    if (actions.includes(command[0])) give(kept.run, command);
  }
  const day = today();
  const isDaily = kept.run.commands.length === 0 && isSameOrigin(replay, game.daily?.(day));
  return {
    ...kept,
    slot: RACE_SLOT,
    ghost: ghostOf(game, replay, score, file),
    day: isDaily ? day : undefined,
  };
}
