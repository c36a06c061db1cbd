import * as v from "valibot";
import type { Config } from "../../engine/rules.ts";
import type { Game } from "../../kit/game.ts";
import { listOf, type RunRecord } from "../../storage/records.ts";
import { setupLine } from "../format.ts";
import type { Words } from "../hooks.ts";
import { olderRules } from "./messages.ts";

/** One category that has been played. */
export interface List {
  readonly key: string;
  readonly name: string;
  readonly game: Game;
  /** The config of one of its runs. */
  readonly config: Config;
  /** Oldest first. */
  readonly results: RunRecord[];
}

/** Sorts results into their lists, in the order of the games and then by name. */
export function listsOf(results: readonly RunRecord[], games: readonly Game[], words: Words): List[] {
  const lists = new Map<string, List>();
  for (const result of results) {
    const key = listOf(result);
    const game = games.find(({ rules }) => rules.game === result.game);
    const parsed = game && !lists.has(key) ? v.safeParse(game.rules.config, result.config) : undefined;
    if (game && parsed?.success) {
      const older =
        result.revision < game.rules.revision(parsed.output) ? [words.t(olderRules(result.revision))] : [];
      const name = [words.t(game.name), setupLine(words, game, result.category), ...older].join(" · ");
      lists.set(key, { key, name, game, config: parsed.output, results: [] });
    }
    lists.get(key)?.results.push(result);
  }
  const byName = new Intl.Collator(words.language, { numeric: true }).compare;
  return [...lists.values()].sort(
    (a, b) => games.indexOf(a.game) - games.indexOf(b.game) || byName(a.name, b.name),
  );
}
