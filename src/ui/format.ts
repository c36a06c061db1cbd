import type { Config } from "../engine/rules.ts";
import type { Game, Mode } from "../kit/game.ts";
import type { Words } from "./hooks.ts";

/** As m:ss, or h:mm:ss from an hour on. */
export function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export function modeOf(game: Game, config: Config): Mode | undefined {
  return game.modes.find(({ id }) => id === config.mode);
}

/** A config or a category in a few words: "Classic · 24×24 · Speed 15". */
export function setupLine({ t }: Words, game: Game, config: Config): string {
  const mode = modeOf(game, config);
  return [...(mode ? [mode.name] : []), ...game.describe(config)].map(t).join(" · ");
}
