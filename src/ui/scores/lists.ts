import { BadInput, orBadInput } from "../../engine/bad-input.ts";
import type { Config } from "../../engine/rules.ts";
import type { Game } from "../../kit/game.ts";
import { listOf, type RunRecord } from "../../storage/records.ts";
import { setupLine } from "../format.ts";
import type { Words } from "../hooks.ts";
import { configOf } from "../setup/choices.ts";
import { dailyOf, olderRules } from "./messages.ts";

/** One category that has been played. */
export interface List {
  readonly key: string;
  readonly name: string;
  readonly game: Game;
  /** The config of its latest run. */
  readonly config: Config;
  /** Oldest first. */
  readonly results: readonly RunRecord[];
  readonly isDaily: boolean;
}

/** Nothing, for results that no game can make sense of. */
function describeList(
  key: string,
  results: readonly RunRecord[],
  games: readonly Game[],
  words: Words,
): List[] {
  const latest = results.at(-1);
  const game = games.find(({ rules }) => rules.game === latest?.game);
  if (!latest || !game) return [];
  const list = orBadInput((): List => {
    const config = configOf(game, latest.config);
    const { day } = latest.category;
    const name = [
      day ? words.t(dailyOf(String(day))) : setupLine(words, game, { ...config, ...latest.category }),
      ...(latest.revision < game.rules.revision(config) ? [words.t(olderRules(latest.revision))] : []),
    ].join(" · ");
    return { key, name, game, config, results, isDaily: day !== undefined };
  });
  return list instanceof BadInput ? [] : [list];
}

/** Sorts results into their lists, in the order of the games and then by name. */
export function listsOf(results: readonly RunRecord[], games: readonly Game[], words: Words): List[] {
  const groups = new Map<string, RunRecord[]>();
  for (const result of results) {
    const key = listOf(result);
    const group = groups.get(key) ?? [];
    group.push(result);
    groups.set(key, group);
  }
  const byName = new Intl.Collator(words.language, { numeric: true }).compare;
  return [...groups]
    .flatMap(([key, group]) => describeList(key, group, games, words))
    .sort((a, b) => games.indexOf(a.game) - games.indexOf(b.game) || byName(a.name, b.name));
}
