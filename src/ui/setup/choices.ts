import { parse, passes } from "../../engine/bad-input.ts";
import type { Config } from "../../engine/rules.ts";
import type { Game } from "../../kit/game.ts";
import type { Settings } from "../../kit/setting.ts";
import { lastChoices } from "../preferences.ts";

/** What the player last chose for a game or, for a new player, what suits their screen. */
export function currentChoices(settings: Settings, game: Game): Config {
  const last = settings.get(lastChoices(game.rules.game));
  if (last && passes(() => configOf(game, last))) return last;
  return game.firstChoices(matchMedia("(orientation: portrait) and (max-width: 600px)").matches);
}

export function configOf(game: Game, choices: Config): Config {
  return parse(game.rules.config, choices, "config");
}
