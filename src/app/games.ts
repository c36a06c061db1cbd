import * as v from "valibot";
import { BadInput, badValue, parse, passes } from "../engine/bad-input.ts";
import type { Config } from "../engine/rules.ts";
import type { Game, GameEntry } from "../game/game.ts";
import { type Setting, type Settings, setting } from "../game/settings.ts";
import { categoryOfList, configSchema } from "../storage/records.ts";
import { LAST_LIST } from "../storage/settings.ts";
import type { App } from "./app.ts";

export function loadGame({ games }: App, id: string): Promise<Game> {
  const entry = games.find((candidate) => candidate.id === id);
  if (!entry) throw badValue("game", id, games.map((known) => known.id).join(", "));
  return entry.load().catch(() => Promise.reject(new BadInput("error.notLoaded")));
}

/** Rejects unless the code of every game can be had. */
export function loadAllGames({ games }: App): Promise<Game[]> {
  return Promise.all(games.map((entry) => entry.load()));
}

/** Settles once what Home's Play needs has come, or has failed to. Code that nobody waits for is fetched after it. */
export async function afterFirstGame([first]: readonly GameEntry[]): Promise<void> {
  await Promise.allSettled([first?.load().then((game) => game.loadView())]);
}

/** The games whose code can be had. */
export async function loadAvailableGames({ games }: App): Promise<Game[]> {
  await afterFirstGame(games);
  const loads = await Promise.allSettled(games.map((entry) => entry.load()));
  return loads.flatMap((load) => (load.status === "fulfilled" ? load.value : []));
}

/** What was last chosen on a game's set-up screen, for every mode. */
export function lastChoices(game: string): Setting<Config | null> {
  return setting<Config | null>(`choices:${game}`, v.nullable(configSchema), null);
}

/** What the player last chose for a game or, for a new player, what suits their screen. */
export function currentChoices(settings: Settings, game: Game): Config {
  const last = settings.get(lastChoices(game.rules.game));
  if (last && !game.levels?.has(last) && passes(() => configOf(game, last))) return last;
  return game.firstChoices(matchMedia("(orientation: portrait) and (max-width: 600px)").matches);
}

export function configOf(game: Game, choices: Config): Config {
  return parse(game.rules.config, choices, "config");
}

/**
 * Home's Play goes on with a game's levels for one who last played a level, and for one who has chosen no set-up,
 * unless it was the default one that they last played.
 */
export function playsLevels(settings: Settings, game: Game): boolean {
  const last = settings.get(LAST_LIST);
  const category = categoryOfList(last);
  const isNew =
    settings.get(lastChoices(game.rules.game)) === null &&
    ("day" in category || category.mode !== configOf(game, currentChoices(settings, game)).mode);
  return game.levels !== undefined && (isNew || game.levels.has(category));
}
