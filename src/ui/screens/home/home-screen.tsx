import { Fragment, type VNode } from "preact";
import { useApp } from "../../../app/app.ts";
import { afterFirstGame, lastChoices } from "../../../app/games.ts";
import { useLoaded, useStored, useTranslator } from "../../../app/hooks.ts";
import type { Config } from "../../../engine/rules.ts";
import { today } from "../../../game/daily.ts";
import type { Game, GameEntry } from "../../../game/game.ts";
import type { Settings } from "../../../game/settings.ts";
import { isIosApp, isIosBrowserTab } from "../../../platform/device.ts";
import {
  categoryOfList,
  gameOfList,
  listOf,
  RACE_SLOT,
  type WaitingRecord,
} from "../../../storage/records.ts";
import { LAST_LIST } from "../../../storage/settings.ts";
import { Disclosure } from "../../components/disclosure.tsx";
import { Notices } from "../../components/notices.tsx";
import { LinkTile } from "../../components/tile.tsx";
import { Hero } from "./hero.tsx";
import { IosSteps, PasteLink } from "./ios.tsx";
import { MenuBar } from "./menu-bar.tsx";
import { QuickPlay } from "./quick-play.tsx";
import "./home-screen.css";

/** A game once its code has come, or `null` if it cannot be had. The first is fetched before the others. */
function useGame(games: readonly GameEntry[], entry: GameEntry): Game | null | undefined {
  return useLoaded(async () => {
    if (entry !== games[0]) await afterFirstGame(games);
    return entry.load().catch(() => null);
  }, []);
}

function GameTiles({ entry: { id, cover }, isMissing }: { entry: GameEntry; isMissing: boolean }): VNode {
  const { t } = useTranslator();
  if (isMissing) return <p class="card">{t("error.notLoaded")}</p>;
  const { title, note, picture } = cover.tile;
  const More = cover.Tiles ?? Fragment;
  return (
    <More>
      <LinkTile href={`#/${id}`} title={t(title)} note={t(note)} picture={picture} />
    </More>
  );
}

/**
 * A game's own run comes before Play, which would end it, except after a level: Play then starts the next, and ends
 * nothing. A waiting level comes first for one who has chosen no set-up, since Play would go on with it. Any other run
 * comes first only if it was played last.
 */
function latestOf(
  games: readonly GameEntry[],
  waiting: readonly WaitingRecord[],
  settings: Settings,
): WaitingRecord | undefined {
  const lastList = settings.get(LAST_LIST);
  const isLevel = ({ mode }: Config): boolean => games.some(({ cover }) => mode && cover.levelMode === mode);
  const isNewTo = (game: string): boolean =>
    game === gameOfList(lastList) && !settings.get(lastChoices(game));
  return waiting
    .filter(
      (run) =>
        (run.slot === run.game && !isLevel(categoryOfList(lastList))) ||
        (run.countsAs !== "nothing" && listOf(run) === lastList) ||
        (run.slot !== RACE_SLOT && isLevel(run.category) && isNewTo(run.game)),
    )
    .sort((a, b) => b.playedAt - a.playedAt)[0];
}

export function HomeScreen(): VNode | null {
  const { games, router, runs, settings, waitingAtStart } = useApp();
  const { t } = useTranslator();
  const waiting = useStored(runs.waiting, []) ?? (router.route.peek().visit === 0 && waitingAtStart);
  const lines = useLoaded(() => import("./run-lines.tsx").catch(() => undefined), []);
  // The registry never changes, so these hooks are always the same.
  const loaded = games.map((entry) => useGame(games, entry));
  const gameOf = (id: string | undefined): Game | null | undefined => {
    const index = games.findIndex((entry) => entry.id === id);
    return index < 0 ? null : loaded[index];
  };
  // Until the waiting runs have been read, a tap on Play could end one.
  if (!waiting) return null;
  const lastList = settings.get(LAST_LIST);
  const latest = latestOf(
    games,
    waiting.filter(({ game }) => gameOf(game) !== null),
    settings,
  );
  const [first] = games;
  if (!first) return null;
  const wanted = games.find(({ id }) => id === (latest?.game ?? gameOfList(lastList)));
  const featured = [wanted, first].find((entry) => entry && gameOf(entry.id) !== null);
  const others = waiting.filter((run) => run !== latest);
  // Their strips come with their games, so room is kept for them from the first frame. Today's daily has its tile.
  const hasStrips = others.some(({ category }) => category.day !== today());
  return (
    <main class={`screen home ${hasStrips ? "has-strips" : ""}`}>
      <Hero cover={first.cover} />
      {featured && (
        <QuickPlay entry={featured} lines={lines} game={gameOf(featured.id) ?? undefined} waiting={latest} />
      )}
      <div class="home-body">
        <Notices />
        <div class="home-tiles">
          {games.map((entry) => (
            <GameTiles key={entry.id} entry={entry} isMissing={gameOf(entry.id) === null} />
          ))}
        </div>
        <div class="columns">
          {others.map((run) => {
            const game = gameOf(run.game);
            return game && lines && <lines.WaitingStrip key={run.id} game={game} run={run} />;
          })}
          {isIosBrowserTab() && (
            <Disclosure class="card" title={t("install.title")}>
              <IosSteps />
            </Disclosure>
          )}
          {isIosApp() && <PasteLink />}
        </div>
      </div>
      <MenuBar />
    </main>
  );
}
