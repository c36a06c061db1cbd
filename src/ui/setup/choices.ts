import * as v from "valibot";
import { parse, passes } from "../../engine/bad-input.ts";
import type { Config } from "../../engine/rules.ts";
import type { Game } from "../../kit/game.ts";
import { type Setting, type Settings, setting } from "../../kit/setting.ts";
import { configSchema } from "../../storage/records.ts";

/** What was last chosen on a game's set-up screen, for every mode. */
export function lastChoices(game: string): Setting<Config | null> {
  return setting<Config | null>(`choices:${game}`, v.nullable(configSchema), null);
}

/** What the player last chose for a game or, for a new player, what suits their screen. */
export function currentChoices(settings: Settings, game: Game): Config {
  const last = settings.get(lastChoices(game.rules.game));
  if (last && passes(() => configOf(game, last))) return last;
  return game.firstChoices(matchMedia("(orientation: portrait) and (max-width: 600px)").matches);
}

export function configOf(game: Game, choices: Config): Config {
  return parse(game.rules.config, choices, "config");
}
