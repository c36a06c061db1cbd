import * as v from "valibot";
import type { Config } from "../../../../engine/rules.ts";
import type { ConfigChange } from "../../../../game/game.ts";
import { type Settings, setting } from "../../../../game/settings.ts";
import { arenaBoard } from "../../definition/boards.ts";
import { SNAKES } from "../../rules/choices.ts";

/** The board that the other modes get back when the Arena is left. */
const OTHER_BOARD = setting("boardBeforeArena", v.nullable(v.string()), null);

export function intoArena({ rival }: Config): Config {
  return { mode: "arena", board: arenaBoard(), ...(rival === "human" && { rival: "medium" }) };
}

/** The Arena has a board of its own, and never fewer snakes than people. */
export function complete(change: ConfigChange, choices: Config, settings: Settings): ConfigChange {
  const [wasArena, isArena] = [choices.mode === "arena", (change.mode ?? choices.mode) === "arena"];
  if (isArena && !wasArena) {
    settings.set(OTHER_BOARD, choices.board?.toString() ?? null);
    return { ...change, ...intoArena(choices) };
  }
  if (wasArena && !isArena) return { ...change, board: settings.get(OTHER_BOARD) ?? undefined };
  if (Number(change.players) > Number(choices.snakes ?? SNAKES.normal))
    return { ...change, snakes: change.players };
  return Number(change.snakes) < Number(choices.players) ? { ...change, players: change.snakes } : change;
}
