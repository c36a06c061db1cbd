import { isDay } from "../engine/days.ts";
import { joined, type Message } from "../engine/message.ts";
import type { Config, State } from "../engine/rules.ts";
import type { Daily } from "../game/daily.ts";
import type { Game, GameMode } from "../game/game.ts";
import type { Translator } from "./language.ts";

export type LabelledValue = readonly [label: string, value: string];

/** As m:ss, or h:mm:ss from an hour on. */
export function formatDuration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export function modeOf(game: Game, config: Config): GameMode | undefined {
  return game.modes.find(({ id }) => id === config.mode);
}

export function setupWords(game: Game, config: Config): Message[] {
  const mode = modeOf(game, config);
  return [...(mode ? [mode.name] : []), ...game.describe(config)];
}

/** A config in a few words: "Classic · 24×24 · Speed 15". */
export function setupLine({ t }: Translator, game: Game, config: Config): string {
  return t(joined(setupWords(game, config), "app.dotSeparator"));
}

/** How a run ended, in figures. */
export function resultFigures(
  { t, number }: Translator,
  game: Game,
  config: Config,
  state: State,
  watched = false,
): LabelledValue[] {
  return [
    ...(game.isMatch?.(config) ? [] : [[t("app.score"), number(state.score)] as const]),
    ...game
      .figures(config, watched)
      .flatMap(({ label, listed }): LabelledValue[] => (listed ? [[t(label), number(listed(state))]] : [])),
    [t("app.time"), formatDuration(state.elapsedMs)],
  ];
}

/** Tells equal names apart: "Yard", "Yard (2)". */
export function numbered(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return names.map((name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  });
}

/** For days written as 2027-01-31. */
export function dayFormat(locale: string, options: Intl.DateTimeFormatOptions): (day: string) => string {
  const { format } = new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" });
  return (day) => format(Date.parse(day));
}

/** "Daily challenge Jan 31, 2027". The day of a stored record may be any text. */
export function dailyName({ locale }: Translator, daily: Daily, day: string): Message {
  return daily.nameOf(isDay(day) ? dayFormat(locale, { dateStyle: "medium" })(day) : day);
}
