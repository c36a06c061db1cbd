import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { useSliced, useStored, useTranslator } from "../../../app/hooks.ts";
import type { Route } from "../../../app/router.ts";
import { scoresLink } from "../../../app/runs.ts";
import { stored } from "../../../app/storage-errors.ts";
import type { Game } from "../../../game/game.ts";
import type { Job } from "../../../platform/job.ts";
import { clearList, type History, readHistory, repairHistory } from "../../../storage/history.ts";
import { LAST_LIST } from "../../../storage/settings.ts";
import { Art } from "../../components/art.tsx";
import { ConfirmButton } from "../../components/confirm.tsx";
import { Disclosure } from "../../components/disclosure.tsx";
import { WithGames } from "../../components/loading.tsx";
import { useOutcome } from "../../components/outcome.tsx";
import { ProgressBar } from "../../components/progress.tsx";
import { RaceBestButton } from "../../components/run-buttons.tsx";
import { goTo, Screen } from "../../components/screen.tsx";
import { ListPicker } from "./list-picker.tsx";
import { namingLists, openingList } from "./lists.ts";
import { OpenReplayButton } from "./open-replay.tsx";
import { Overview } from "./overview.tsx";
import { Lifetime, MatchRecord, RecentScores } from "./statistics.tsx";
import { TopTen } from "./top-ten.tsx";
import "./scores-screen.css";

interface Props {
  readonly games: readonly Game[];
  readonly history: History;
  /** The list that the link asks for. */
  readonly wanted: string | undefined;
}

function Empty({ game, text }: { game: Game | undefined; text: string }): VNode {
  const { world } = useApp().look.value.theme;
  return (
    <div class="card no-scores">
      {world && game?.mascot && (
        <div>
          <Art load={game.mascot.asleep} />
        </div>
      )}
      <p>{text}</p>
    </div>
  );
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
  const details = useRef<HTMLDivElement>(null);
  // A link to a list opens on that list. A wide screen has it in view already.
  useLayoutEffect(() => {
    if (isShown && wanted) details.current?.scrollIntoView({ block: "nearest" });
  }, [isShown]);
  if (!lists) return <ProgressBar label={t("scores.reading")} done={done} />;
  const none = connection.unreadable() ? "scores.unreadable" : "scores.none";
  if (!list) return <Empty game={games[0]} text={t(chosen && !problem ? "scores.listGone" : none)} />;
  const [newest] = lists.map(({ summary }) => summary.latest).sort((a, b) => b.playedAt - a.playedAt);
  const isMatch = list.game.isMatch?.(list.config);

  async function clear(key: string, job: Job): Promise<undefined> {
    await stored(clearList(connection, key, job));
    choose(undefined);
    router.amend("#/scores");
  }

  function show(key: string): void {
    choose(key);
    router.amend(scoresLink(key));
  }

  return (
    <div class="columns">
      <div class="stack">
        {chosen && !found && <p class="notice">{t("scores.listGone")}</p>}
        <Overview
          lists={lists}
          shown={list}
          onChoose={(key) => {
            show(key);
            goTo(details.current);
          }}
        />
      </div>
      <div class="stack" ref={details}>
        <section class="card">
          <ListPicker lists={lists} list={list} onChange={show} />
          {isMatch && <MatchRecord list={list} />}
          {top?.key === list.key && <TopTen list={list} rows={top.rows} newest={newest?.id} />}
          <RaceBestButton list={list.key} class="primary" />
          <Disclosure title={t("app.more")} value={t("scores.more")}>
            {!isMatch && list.summary.runs > 1 && <RecentScores recent={list.summary.recent} />}
            <Lifetime game={list.game} totals={history.games} />
            <ConfirmButton
              label={t("scores.clear")}
              question={t("scores.clearQuestion", { category: list.name })}
              disabled={clearing}
              onConfirm={() => attempt((job) => clear(list.key, job))}
            />
          </Disclosure>
        </section>
        {outcome}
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
        <Screen title={t("app.scores")} class="scores">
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
