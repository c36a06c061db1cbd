import * as v from "valibot";
import { parse } from "./bad-input.ts";
import { type FileFormat, openJsonFile } from "./json-file.ts";
import { LINK } from "./link.ts";
import { type CodeNumber, decodeNumbers, encodeNumbers } from "./number-coder.ts";
import type { Replay } from "./playback.ts";
import { checkReplay } from "./replay-parts.ts";
import type { Rules } from "./rules.ts";
import type { LoggedCommand } from "./run.ts";
import { keyedSchema, seedSchema, wholeNumber } from "./schemas.ts";
import { ANONYMOUS, type Sender, senderIn } from "./sender.ts";

const CHALLENGE: FileFormat = { format: "pocket-arcade-challenge", version: 2, ...LINK };

/** A few characters could otherwise ask for millions of commands, and a long log for seconds of work. */
const MOST_COMMANDS = 10_000;
const LONGEST_LOG = 4000;

/** A challenge is a replay that claims no score. */
const originEntries = {
  game: v.string(),
  revision: wholeNumber(1),
  config: keyedSchema,
  seed: seedSchema,
  ticks: wholeNumber(0),
};

/** Its commands are in two lists: the steps waited before each, and the commands themselves. */
const version1Schema = v.object({
  ...originEntries,
  waits: v.array(wholeNumber(0)),
  moves: v.array(v.array(v.unknown())),
});

/** A command's name, and how many numbers follow it. */
const kindSchema = v.tuple([v.string(), wholeNumber(0, 9)]);
type Kind = v.InferOutput<typeof kindSchema>;

const version2Schema = v.object({
  ...originEntries,
  kinds: v.array(kindSchema),
  count: wholeNumber(0, MOST_COMMANDS),
  log: v.pipe(v.string(), v.maxLength(LONGEST_LOG, `≤ ${LONGEST_LOG}`), v.regex(/^[\da-v]*$/, "0–9, a–v")),
});

const unsigned = (number: number): number => (number < 0 ? -2 * number - 1 : 2 * number);
const signed = (number: number): number => (number % 2 === 1 ? -(number + 1) / 2 : number / 2);

/** Writes commands or, given none, reads them: for each its kind, its wait and its numbers, in the light of those before. */
function codeCommands(
  code: CodeNumber,
  kinds: readonly Kind[],
  count: number,
  given: readonly LoggedCommand[] = [],
): LoggedCommand[] {
  const commands: LoggedCommand[] = [];
  let [tick, last, beforeLast, lastWait, waitBefore] = [0, "", "", 0, 0];
  while (commands.length < count) {
    const [givenTick = 0, givenName, ...givenNumbers] = given[commands.length] ?? [];
    const index = kinds.findIndex(([name, length]) => name === givenName && length === givenNumbers.length);
    const kind = code(index, [
      "kind",
      `kind ${last}`,
      `kind ${last} ${beforeLast}`,
      `kind ${last} ${beforeLast} ${lastWait}`,
    ]);
    const [name = "", length = 0] = kinds[kind] ?? [];
    const numbers: number[] = [];
    while (numbers.length < length) {
      const place = `${kind}:${numbers}`;
      const contexts = [
        `${kind}.${numbers.length}`,
        place,
        `${place} ${last}`,
        `${place} ${last} ${beforeLast}`,
      ];
      numbers.push(signed(code(unsigned(givenNumbers[numbers.length] ?? 0), contexts)));
    }
    const now = `${kind}:${numbers}`;
    const wait = code(givenTick - tick, [
      "wait",
      `wait ${last}`,
      `wait ${last} ${now}`,
      `wait ${last} ${now} ${waitBefore}`,
    ]);
    [tick, last, beforeLast, lastWait, waitBefore] = [tick + wait, now, last, wait, lastWait];
    commands.push([tick, name, ...numbers]);
  }
  return commands;
}

/** Gives `undefined` for a run that is far too long for a link. */
export function writeChallenge(
  { rules, revision, config, seed, ticks, commands: all }: Replay,
  sender?: Sender,
): string | undefined {
  const { format, version } = CHALLENGE;
  const commands = all.filter(([tick]) => tick <= ticks);
  const named = commands.map(([, name, ...numbers]): [string, Kind] => [
    name + numbers.length,
    [name, numbers.length],
  ]);
  const [kinds, count] = [[...new Map(named).values()], commands.length];
  const log =
    count <= MOST_COMMANDS &&
    encodeNumbers((code) => codeCommands(code, kinds, count, commands), LONGEST_LOG);
  if (!log) return undefined;
  return JSON.stringify({
    format,
    version,
    game: rules.game,
    revision,
    config,
    seed,
    ticks,
    kinds,
    count,
    log,
    sender,
  });
}

function readRun(json: unknown, games: readonly Rules[]): Replay {
  if (!v.is(v.object({ version: v.literal(1) }), json)) {
    const { kinds, count, log, ...parts } = parse(version2Schema, json, "link");
    return checkReplay(games, { ...parts, commands: codeCommands(decodeNumbers(log), kinds, count) });
  }
  const { waits, moves, ...parts } = parse(version1Schema, json, "link");
  let tick = 0;
  const commands = moves.map((move, index) => {
    tick += waits[index] ?? Number.NaN;
    return [tick, ...move];
  });
  return checkReplay(games, { ...parts, commands });
}

export function readChallenge(text: string, games: readonly Rules[]): { replay: Replay; sender: Sender } {
  const json = openJsonFile(text, CHALLENGE);
  return { replay: readRun(json, games), sender: senderIn(json) ?? ANONYMOUS };
}
