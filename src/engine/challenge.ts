import * as v from "valibot";
import { parse } from "./bad-input.ts";
import { type FileFormat, openJsonFile } from "./json-file.ts";
import { LINK } from "./link.ts";
import type { Replay } from "./playback.ts";
import { seedSchema } from "./random.ts";
import { checkReplay } from "./replay-parts.ts";
import type { Rules } from "./rules.ts";
import { keyedSchema, wholeNumber } from "./schemas.ts";

const CHALLENGE: FileFormat = { format: "pocket-arcade-challenge", version: 1, ...LINK };

/**
 * A replay with its commands in two columns, which compress far better than rows: the steps waited
 * before each command, and the commands themselves. It claims no score.
 */
const challengeSchema = v.object({
  game: v.string(),
  revision: wholeNumber(1),
  config: keyedSchema,
  seed: seedSchema,
  ticks: wholeNumber(0),
  waits: v.array(wholeNumber(0)),
  moves: v.array(v.array(v.unknown())),
});

export function writeChallenge({ rules, revision, config, seed, ticks, commands }: Replay): string {
  const { format, version } = CHALLENGE;
  const waits = commands.map(([tick], index) => tick - (commands[index - 1]?.[0] ?? 0));
  const moves = commands.map(([, ...command]) => command);
  return JSON.stringify({ format, version, game: rules.game, revision, config, seed, ticks, waits, moves });
}

export function readChallenge(text: string, games: readonly Rules[]): Replay {
  const { waits, moves, ...parts } = parse(challengeSchema, openJsonFile(text, CHALLENGE), "link");
  let tick = 0;
  const commands = moves.map((move, index) => {
    tick += waits[index] ?? Number.NaN;
    return [tick, ...move];
  });
  return checkReplay(games, { ...parts, commands });
}
