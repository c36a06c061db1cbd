import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../../kit/game.ts";
import type { Job } from "../../kit/job.ts";
import { clearList, type History, readHistory, repairHistory } from "../../storage/history.ts";
import { RaceBestButton } from "../challenge/buttons.tsx";
import { ConfirmButton } from "../components/confirm.tsx";
import { useOutcome } from "../components/outcome.tsx";
import { ProgressBar } from "../components/progress.tsx";
import { Screen } from "../components/screen.tsx";
import { WithGames } from "../components/with-games.tsx";
import { useApp, useSignal, useStored, useWords } from "../hooks.ts";
import { messages as shell } from "../messages.ts";
import { LAST_LIST } from "../preferences.ts";
import { OpenReplayButton } from "../replay/open-replay.tsx";
import { stored } from "../storage-fault.ts";
import { useSliced } from "../use-sliced.ts";
import { ListPicker } from "./list-picker.tsx";
import { namingLists, openingList } from "./lists.ts";
import { clearQuestion, damagedRecords, messages } from "./messages.ts";
import { Lifetime, MatchRecord, RecentScores } from "./statistics.tsx";
import { TopTen } from "./top-ten.tsx";

interface Props {
  readonly games: readonly Game[];
  readonly history: History;
  /** The list that the link asks for. */
  readonly wanted: string | undefined;
}

function Leaderboard({ games, history, wanted }: Props): VNode {
  const { connection, runs, settings, router } = useApp();
  const words = useWords();
  const { t } = words;
  const [attempt, outcome, clearing] = useOutcome(messages.notCleared, messages.clearing);
  const trouble = useSignal(connection.trouble);
  const [lists, done] = useSliced(() => namingLists(history.summaries, games, words), history);
  // The choice lives in the link, so that coming back from a replay finds the same list.
  const [chosen, choose] = useState(wanted);
  const found = lists?.find(({ key }) => key === chosen);
  const list = found ?? openingList(lists ?? [], settings.get(LAST_LIST));
  const top = useStored(
    async () => list && { key: list.key, rows: await runs.topTen(list.key) },
    [list?.key],
  );
  // It has the database count every result, which must not hold up what the player came to see.
  const isShown = lists !== undefined && (!list || top !== undefined);
  useLayoutEffect(() => void (isShown && repairHistory(connection)), [isShown]);
  if (!lists) return <ProgressBar label={t(messages.reading)} done={done} />;
  const none = connection.unreadable() ? messages.unreadable : messages.none;
  if (!list) return <p class="card">{t(chosen && !trouble ? messages.listGone : none)}</p>;
  const [newest] = lists.map(({ summary }) => summary.latest).sort((a, b) => b.playedAt - a.playedAt);
  const isMatch = list.game.isMatch?.(list.config);

  async function clear(key: string, job: Job): Promise<undefined> {
    await stored(clearList(connection, key, job));
    choose(undefined);
    router.amend("#/scores");
  }

  return (
    <div class="columns">
      <div class="stack">
        {chosen && !found && <p class="notice">{t(messages.listGone)}</p>}
        <ListPicker
          lists={lists}
          list={list}
          onChange={(key) => {
            choose(key);
            router.amend(`#/scores?${new URLSearchParams({ list: key })}`);
          }}
        />
        {isMatch && <MatchRecord list={list} />}
        {top?.key === list.key && <TopTen list={list} rows={top.rows} newest={newest?.id} />}
      </div>
      <div class="stack">
        <RaceBestButton list={list.key} />
        {!isMatch && list.summary.runs > 1 && <RecentScores recent={list.summary.recent} />}
        <ConfirmButton
          label={t(messages.clear)}
          question={t(clearQuestion(list.name))}
          disabled={clearing}
          onConfirm={() => attempt((job) => clear(list.key, job))}
        />
        {outcome}
        <Lifetime game={list.game} totals={history.games} />
      </div>
    </div>
  );
}

export function ScoresScreen({ query }: { query: string }): VNode {
  const { connection, runs, settings } = useApp();
  const { t, number } = useWords();
  const wanted = new URLSearchParams(query).get("list") ?? undefined;
  const history = useStored(() => readHistory(connection, runs, wanted ?? settings.get(LAST_LIST)), []);
  return (
    <WithGames>
      {(games) => (
        <Screen title={t(shell.scores)}>
          {history && <Leaderboard games={games} history={history} wanted={wanted} />}
          {history && history.damaged > 0 && (
            <p class="notice fault">{t(damagedRecords(number(history.damaged)))}</p>
          )}
          <OpenReplayButton games={games} />
        </Screen>
      )}
    </WithGames>
  );
}
