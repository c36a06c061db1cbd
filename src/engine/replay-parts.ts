import { BadInput, badValue, parse, quote, tooLarge } from "./bad-input.ts";
import type { FileFormat } from "./json-file.ts";
import type { Replay } from "./playback.ts";
import { type Rules, revisionOf } from "./rules.ts";
import type { LoggedCommand } from "./run.ts";
import { isWhole } from "./schemas.ts";
import { allAtOnce, type Work } from "./work.ts";

export const REPLAY_FILE: FileFormat = {
  format: "pocket-arcade-replay",
  version: 1,
  kind: "replay",
  maxBytes: 20_000_000,
};

const MAX_TICKS = 5_000_000;
const COMMANDS_AT_A_TIME = 5000;

/** A replay as a file or a stored record gives it, before its game's rules have seen it. */
export interface ReplayParts {
  readonly game: string;
  readonly config: unknown;
  readonly seed: number;
  readonly revision: number;
  readonly commands: readonly unknown[];
  readonly ticks: number;
}

/** Not a schema, which would take much of the time that resuming an hour's commands may. */
function isLogged(entry: unknown): entry is LoggedCommand {
  return (
    Array.isArray(entry) &&
    isWhole(entry[0], 0, Number.MAX_SAFE_INTEGER) &&
    typeof entry[1] === "string" &&
    entry.every((part, index) => index < 2 || typeof part === "number")
  );
}

function checkCommand(rules: Rules, entry: unknown, place: string, earliest: number): LoggedCommand {
  if (!isLogged(entry)) throw badValue(place, entry, '[6, "down"]');
  const [tick, name, ...numbers] = entry;
  const ranges = Object.hasOwn(rules.commands, name) ? rules.commands[name] : undefined;
  if (!ranges) {
    throw new BadInput("error.unknownCommand", { place, name: quote(name) });
  }
  const fits = ranges.every(
    ([min, max, optional], index) =>
      (optional && index >= numbers.length) || isWhole(numbers[index], min, max),
  );
  if (!fits || numbers.length > ranges.length) {
    const shape = [tick, quote(name), ...ranges.map(([min, max]) => `${min}…${max}`)].join(", ");
    throw new BadInput("error.commandForm", { place, shape });
  }
  if (tick < earliest) {
    throw new BadInput("error.commandOrder", { place, tick, earliest });
  }
  return entry;
}

/** Checks the parts against their game's rules, so that what comes out is sure to play. */
export function* checkingReplay(games: readonly Rules[], parts: ReplayParts): Work<Replay> {
  const rules = games.find(({ game }) => game === parts.game);
  if (!rules) throw badValue("game", parts.game, games.map(({ game }) => game).join(", "));
  const { seed, revision, ticks } = parts;
  if (ticks > MAX_TICKS) throw tooLarge(REPLAY_FILE.kind, `${MAX_TICKS.toLocaleString("en")} ticks`);
  const config = parse(revisionOf(rules.revisions, revision).config, parts.config, "config");
  if (revision > rules.revision(config)) throw new BadInput("error.newerRules", { revision });
  const commands: LoggedCommand[] = [];
  for (const entry of parts.commands) {
    commands.push(checkCommand(rules, entry, `commands.${commands.length}`, commands.at(-1)?.[0] ?? 0));
    if (commands.length % COMMANDS_AT_A_TIME === 0) yield commands.length / parts.commands.length;
  }
  return { rules, config, seed, revision, commands, ticks };
}

export function checkReplay(games: readonly Rules[], parts: ReplayParts): Replay {
  return allAtOnce(checkingReplay(games, parts));
}
