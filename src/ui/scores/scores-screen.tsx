import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Game } from "../../kit/game.ts";
import { clearList, type History, readHistory } from "../../storage/history.ts";
import { RaceBestButton } from "../challenge/buttons.tsx";
import { ConfirmButton } from "../components/confirm.tsx";
import { useOutcome } from "../components/outcome.tsx";
import { Screen } from "../components/screen.tsx";
import { WithGames } from "../components/with-games.tsx";
import { useApp, useStored, useWords } from "../hooks.ts";
import { messages as shell } from "../messages.ts";
import { LAST_LIST } from "../preferences.ts";
import { OpenReplayButton } from "../replay/open-replay.tsx";
import { stored } from "../storage-fault.ts";
import { ListPicker } from "./list-picker.tsx";
import { listsOf } from "./lists.ts";
import { clearQuestion, damagedRecords, messages } from "./messages.ts";
import { Lifetime, MatchRecord, RecentScores } from "./statistics.tsx";
import { TopTen } from "./top-ten.tsx";

function Leaderboard({
  games,
  history,
  query,
}: {
  games: readonly Game[];
  history: History;
  query: string;
}): VNode {
  const { connection, settings, router } = useApp();
  const words = useWords();
  const { t } = words;
  const [attempt, outcome] = useOutcome(messages.notCleared);
  const played = history.results;
  const lists = useMemo(() => listsOf(played, games, words), [played, words.language]);
  // The choice lives in the link, so that coming back from a replay finds the same list.
  const [chosen, choose] = useState(new URLSearchParams(query).get("list") ?? settings.get(LAST_LIST));
  const newest = played.at(-1);
  const list =
    lists.find(({ key }) => key === chosen) ??
    lists.find(({ results }) => results.at(-1) === newest) ??
    lists[0];
  if (!list) return <p class="card">{t(messages.none)}</p>;
  const isMatch = list.game.isMatch?.(list.config);
  return (
    <div class="columns">
      <div class="stack">
        <ListPicker
          lists={lists}
          list={list}
          onChange={(key) => {
            choose(key);
            router.amend(`#/scores?${new URLSearchParams({ list: key })}`);
          }}
        />
        {isMatch && <MatchRecord results={list.results} />}
        <TopTen list={list} newest={newest?.id} />
      </div>
      <div class="stack">
        <RaceBestButton list={list.key} />
        {!isMatch && list.results.length > 1 && <RecentScores results={list.results} />}
        <ConfirmButton
          label={t(messages.clear)}
          question={t(clearQuestion(list.name))}
          onConfirm={() => attempt(() => stored(clearList(connection, list.key)))}
        />
        {outcome}
        <Lifetime game={list.game} results={played} />
      </div>
    </div>
  );
}

export function ScoresScreen({ query }: { query: string }): VNode {
  const { connection, runs } = useApp();
  const { t, number } = useWords();
  const history = useStored(() => readHistory(connection, runs), []);
  return (
    <WithGames>
      {(games) => (
        <Screen title={t(shell.scores)}>
          {history && <Leaderboard games={games} history={history} query={query} />}
          {history && history.damaged > 0 && (
            <p class="notice fault">{t(damagedRecords(number(history.damaged)))}</p>
          )}
          <OpenReplayButton games={games} />
        </Screen>
      )}
    </WithGames>
  );
}
