import { dailyName, modeOf, numbered } from "../../../app/format.ts";
import { configOf } from "../../../app/games.ts";
import type { Translator } from "../../../app/language.ts";
import { BadInput, orBadInput } from "../../../engine/bad-input.ts";
import { joined, type Message, message } from "../../../engine/message.ts";
import type { Config, Outcome } from "../../../engine/rules.ts";
import type { Work } from "../../../engine/work.ts";
import type { Game } from "../../../game/game.ts";
import { seatCount } from "../../../game/seats.ts";
import type { RunRecord } from "../../../storage/records.ts";
import type { Summary } from "../../../storage/summary.ts";

/** One category that has been played. */
export interface List {
  readonly key: string;
  readonly name: string;
  /** The name in two parts: its mode, and the rest. */
  readonly title: string;
  readonly details: string;
  readonly game: Game;
  /** The config of its latest run. */
  readonly config: Config;
  readonly summary: Summary;
}

/** Nothing, for a level, whose best is on the map, or for results that no game can make sense of. */
function describeList(summary: Summary, games: readonly Game[], translator: Translator): List[] {
  const { t } = translator;
  const { list: key, day, latest } = summary;
  const game = games.find(({ rules }) => rules.game === latest.game);
  if (!game || game.levels?.has(latest.category)) return [];
  const list = orBadInput((): List => {
    const config = configOf(game, latest.config);
    const isOlder = latest.revision < game.rules.revision(config);
    // Older rules do not have the defaults of the newest.
    const words = [
      ...game.describe({ ...(isOlder ? latest.config : config), ...latest.category }),
      ...(isOlder ? [message("scores.olderRules", { revision: latest.revision })] : []),
    ];
    const daily = day && game.daily ? dailyName(translator, game.daily, day) : undefined;
    const title = daily ?? modeOf(game, config)?.name ?? game.name;
    return {
      key,
      name: t(daily ?? joined([title, ...words], "app.dotSeparator")),
      title: t(title),
      details: t(joined(words.length > 0 ? words : [game.name], "app.dotSeparator")),
      game,
      config,
      summary,
    };
  });
  return list instanceof BadInput ? [] : [list];
}

/** Names the lists, and sorts each game's by name, and then its days by date. Of namesakes, the older has no number. */
export function* namingLists(
  summaries: readonly Summary[],
  games: readonly Game[],
  translator: Translator,
): Work<List[]> {
  const lists: List[] = [];
  for (const summary of summaries.toSorted((a, b) => a.firstPlayedAt - b.firstPlayedAt)) {
    lists.push(...describeList(summary, games, translator));
    yield lists.length / summaries.length;
  }
  const names = numbered(lists.map(({ name }) => name));
  const byName = new Intl.Collator(translator.locale, { numeric: true }).compare;
  return lists
    .map((list, index) => ({ ...list, name: names[index] ?? list.name }))
    .sort(
      (a, b) =>
        games.indexOf(a.game) - games.indexOf(b.game) ||
        byName(a.summary.day, b.summary.day) ||
        byName(a.name, b.name),
    );
}

/** The list that was last played or imported or, if that has nothing to show, the latest one that has. */
export function openingList(lists: readonly List[], last: string): List | undefined {
  const newestFirst = lists.toSorted((a, b) => b.summary.latest.playedAt - a.summary.latest.playedAt);
  const filled = newestFirst.filter(({ summary }) => summary.listed > 0);
  return filled.find(({ key }) => key === last) ?? filled[0] ?? newestFirst[0];
}

/** Between two people, a match is not won or lost but goes to one of them. */
export function matchOutcome(
  { game, config }: List,
  outcome: Outcome,
  figures?: RunRecord["figures"],
): Message {
  const own = game.matchWinner?.(config, outcome, figures);
  if (own) return own;
  return seatCount(game, config) === 1
    ? `scores.${outcome}`
    : message("scores.playerWon", { number: outcome === "won" ? 1 : 2 });
}
