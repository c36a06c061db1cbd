import * as v from "valibot";
import { badValue, parse } from "./bad-input.ts";
import { openJsonFile } from "./json-file.ts";
import type { Replay } from "./playback.ts";
import { seedSchema } from "./random.ts";
import { checkReplay, REPLAY_FILE } from "./replay-parts.ts";
import type { Rules } from "./rules.ts";
import { keyedSchema, wholeNumber } from "./schemas.ts";

const fileSchema = v.object({
  game: v.string(),
  rules: v.optional(wholeNumber(1), 1),
  config: v.optional(keyedSchema, {}),
  seed: seedSchema,
  commands: v.custom<unknown[]>(Array.isArray, "[…]"),
  ticks: wholeNumber(0),
  score: v.optional(wholeNumber(0)),
});

export interface ReplayFile {
  readonly replay: Replay;
  readonly claimedScore: number | undefined;
}

export function readReplayFile(text: string, games: readonly Rules[]): ReplayFile {
  const file = parse(fileSchema, openJsonFile(text, REPLAY_FILE), "replay");
  const rules = games.find(({ game }) => game === file.game);
  if (!rules) throw badValue("game", file.game, games.map(({ game }) => game).join(", "));
  return { replay: checkReplay(rules, { ...file, revision: file.rules }), claimedScore: file.score };
}

export function writeReplayFile(
  { rules, revision, config, seed, commands, ticks }: Replay,
  score: number,
): string {
  const { format, version } = REPLAY_FILE;
  return JSON.stringify({
    format,
    version,
    game: rules.game,
    rules: revision,
    config,
    seed,
    commands,
    ticks,
    score,
  });
}
