import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { setupLine } from "../../../app/format.ts";
import { configOf, currentChoices, lastChoices } from "../../../app/games.ts";
import { useLoaded, useStored, useTranslator } from "../../../app/hooks.ts";
import { continueRun, startPlaying, waitingLine } from "../../../app/runs.ts";
import type { Game, GameEntry } from "../../../game/game.ts";
import { listOfRun, newRun } from "../../../session/active-run.ts";
import { listOf, type WaitingRecord } from "../../../storage/records.ts";
import { ICONS, Icon } from "../../components/icon.tsx";
import { Picture } from "../../components/picture.tsx";

function Card({ game, waiting }: { game: Game; waiting: WaitingRecord | undefined }): VNode {
  const { settings, runs, router } = useApp();
  const translator = useTranslator();
  const { t, number } = translator;
  const heading = useId();
  const id = game.rules.game;
  const choices = currentChoices(settings, game);
  const next = configOf(game, choices);
  // The best is that of the set-up which the card names, with the waiting run's own score in it.
  const subject = JSON.stringify(waiting ?? next);
  const read = useStored(async () => {
    const [top] = await runs.topTen(waiting ? listOf(waiting) : listOfRun(newRun(game, next)));
    return { subject, best: Math.max(top?.score ?? 0, waiting?.score ?? 0) };
  }, [subject]);
  const best = read?.subject === subject ? read.best : undefined;
  const isMatch = waiting ? waiting.countsAs === "match" : game.isMatch?.(next);

  function start(): void {
    // A new player's set-up follows the way that the phone is held, but only until it has been played.
    settings.set(lastChoices(id), choices);
    startPlaying(newRun(game, next), router.open);
  }

  return (
    <section class="card game" aria-labelledby={heading}>
      <Picture picture={game.cover} />
      <div class="about">
        <h2 id={heading}>{t(game.name)}</h2>
        <p style={{ visibility: best === undefined || isMatch ? "hidden" : "visible" }}>
          {t("app.best")} <b>{number(best ?? 0)}</b>
        </p>
        <small>{waiting ? waitingLine(translator, game, waiting) : setupLine(translator, game, next)}</small>
      </div>
      <div class="row">
        <button
          type="button"
          class="button primary"
          aria-describedby={heading}
          onClick={() => (waiting ? continueRun(id, router.open) : start())}
        >
          <Icon path={ICONS.play} />
          {t(waiting ? "app.continue" : "app.play")}
        </button>
        <a class="button" href={`#/${id}`} aria-describedby={heading}>
          {t("app.modes")}
        </a>
      </div>
    </section>
  );
}

/** The first game's code is fetched before the others', so that it can be played sooner. */
export function GameCard({
  entry,
  waiting,
}: {
  entry: GameEntry;
  waiting: WaitingRecord | undefined;
}): VNode {
  const { games } = useApp();
  const { t } = useTranslator();
  const game = useLoaded(async () => {
    if (entry !== games[0]) await games[0]?.load().catch(() => {});
    return entry.load().catch(() => null);
  }, []);
  if (game === null) return <p class="card">{t("error.notLoaded")}</p>;
  return game ? <Card game={game} waiting={waiting} /> : <div class="card game" />;
}
