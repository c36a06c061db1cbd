import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { useSliced, useStored, useTranslator } from "../../../app/hooks.ts";
import type { Route } from "../../../app/router.ts";
import { stored } from "../../../app/storage-errors.ts";
import type { Game } from "../../../game/game.ts";
import type { Job } from "../../../platform/job.ts";
import { clearList, type History, readHistory, repairHistory } from "../../../storage/history.ts";
import { LAST_LIST } from "../../../storage/settings.ts";
import { ConfirmButton } from "../../components/confirm.tsx";
import { WithGames } from "../../components/loading.tsx";
import { useOutcome } from "../../components/outcome.tsx";
import { ProgressBar } from "../../components/progress.tsx";
import { RaceBestButton } from "../../components/run-buttons.tsx";
import { Screen } from "../../components/screen.tsx";
import { ListPicker } from "./list-picker.tsx";
import { namingLists, openingList } from "./lists.ts";
import { OpenReplayButton } from "./open-replay.tsx";
import { Lifetime, MatchRecord, RecentScores } from "./statistics.tsx";
import { TopTen } from "./top-ten.tsx";
import "./scores-screen.css";

interface Props {
  readonly games: readonly Game[];
  readonly history: History;
  /** The list that the link asks for. */
  readonly wanted: string | undefined;
}

function Leaderboard({ games, history, wanted }: Props): VNode {
  const { connection, runs, settings, router } = useApp();
  const translator = useTranslator();
  const { t } = translator;
  const [attempt, outcome, clearing] = useOutcome("scores.notCleared", "scores.clearing");
  const problem = connection.problem.value;
  const [lists, done] = useSliced(() => namingLists(history.summaries, games, translator), history);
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
  if (!lists) return <ProgressBar label={t("scores.reading")} done={done} />;
  const none = connection.unreadable() ? "scores.unreadable" : "scores.none";
  if (!list) return <p class="card">{t(chosen && !problem ? "scores.listGone" : none)}</p>;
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
        {chosen && !found && <p class="notice">{t("scores.listGone")}</p>}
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
          label={t("scores.clear")}
          question={t("scores.clearQuestion", { category: list.name })}
          disabled={clearing}
          onConfirm={() => attempt((job) => clear(list.key, job))}
        />
        {outcome}
        <Lifetime game={list.game} totals={history.games} />
      </div>
    </div>
  );
}

export function ScoresScreen({ route: { query } }: { route: Route }): VNode {
  const { connection, runs, settings } = useApp();
  const { t } = useTranslator();
  const wanted = new URLSearchParams(query).get("list") ?? undefined;
  const history = useStored(() => readHistory(connection, runs, wanted ?? settings.get(LAST_LIST)), []);
  return (
    <WithGames>
      {(games) => (
        <Screen title={t("app.scores")}>
          {history && <Leaderboard games={games} history={history} wanted={wanted} />}
          {history && history.damaged > 0 && (
            <p class="notice fault">{t("scores.damaged", { count: history.damaged })}</p>
          )}
          <OpenReplayButton games={games} />
        </Screen>
      )}
    </WithGames>
  );
}
