import * as v from "valibot";
import { BadInput, parse, quote } from "./bad-input.ts";
import { openJsonFile } from "./json-file.ts";
import type { Replay } from "./playback.ts";
import { checkingReplay, REPLAY_FILE } from "./replay-parts.ts";
import type { Rules } from "./rules.ts";
import { keyedSchema, listSchema, seedSchema, wholeNumber } from "./schemas.ts";
import { type Sender, senderIn } from "./sender.ts";
import { allAtOnce, type Work } from "./work.ts";

const fileSchema = v.object({
  game: v.string(),
  rules: v.optional(wholeNumber(1), 1),
  config: v.optional(keyedSchema, {}),
  seed: seedSchema,
  commands: listSchema,
  ticks: wholeNumber(0),
  score: v.optional(wholeNumber(0)),
});

export interface ReplayFile {
  readonly replay: Replay;
  readonly claimedScore: number | undefined;
  readonly sender: Sender | undefined;
}

/** Other keys are passed over, so a misspelt optional one would quietly give its default. */
function checkSpelling(json: unknown): void {
  for (const key of Object.keys(parse(keyedSchema, json, "replay"))) {
    const meant = key.trim().toLowerCase();
    if (meant === key || !Object.hasOwn(fileSchema.entries, meant)) continue;
    throw new BadInput("error.misspeltKey", { key: quote(key), meant: quote(meant) });
  }
}

export function* checkingReplayFile(text: string, games: readonly Rules[]): Work<ReplayFile> {
  const json = openJsonFile(text, REPLAY_FILE);
  checkSpelling(json);
  const file = parse(fileSchema, json, "replay");
  return {
    replay: yield* checkingReplay(games, { ...file, revision: file.rules }),
    claimedScore: file.score,
    sender: senderIn(json),
  };
}

export function readReplayFile(text: string, games: readonly Rules[]): ReplayFile {
  return allAtOnce(checkingReplayFile(text, games));
}

export function writeReplayFile(
  { rules, revision, config, seed, commands, ticks }: Replay,
  score: number,
  sender?: Sender,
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
    sender,
  });
}
