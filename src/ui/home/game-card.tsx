import type { VNode } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import type { Game, GameEntry } from "../../kit/game.ts";
import { listOf, type WaitingRecord } from "../../storage/records.ts";
import { ICONS, Icon } from "../components/icon.tsx";
import { Still } from "../components/still.tsx";
import { setupLine } from "../format.ts";
import { useApp, useLoaded, useStored, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { continueRun, launch, listOfRun, newRun } from "../play/launch.ts";
import { waitingLine } from "../play/waiting-run.ts";
import { configOf, currentChoices, lastChoices } from "../setup/choices.ts";

function Card({ game, waiting }: { game: Game; waiting: WaitingRecord | undefined }): VNode {
  const { settings, runs, router, firstScreen } = useApp();
  const words = useWords();
  const { t, number } = words;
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
  useLayoutEffect(() => void (best !== undefined && firstScreen.markShown()), [best]);

  function start(): void {
    // A new player's set-up follows the way that the phone is held, but only until it has been played.
    settings.set(lastChoices(id), choices);
    launch(newRun(game, next), router.open);
  }

  return (
    <section class="card game" aria-labelledby={heading}>
      {/* When the app opens, the picture comes with the best score, so that Play waits for neither. */}
      {best === undefined && firstScreen.waiting ? <div class="still" /> : <Still picture={game.cover} />}
      <div class="about">
        <h2 id={heading}>{t(game.name)}</h2>
        <p style={{ visibility: best === undefined || isMatch ? "hidden" : "visible" }}>
          {t(messages.best)} <b>{number(best ?? 0)}</b>
        </p>
        <small>{waiting ? waitingLine(words, game, waiting) : setupLine(words, game, next)}</small>
      </div>
      <div class="row">
        <button
          type="button"
          class="button primary"
          aria-describedby={heading}
          onClick={() => (waiting ? continueRun(id, router.open) : start())}
        >
          <Icon path={ICONS.play} />
          {t(waiting ? messages.continue : messages.play)}
        </button>
        <a class="button" href={`#/${id}`} aria-describedby={heading}>
          {t(messages.modes)}
        </a>
      </div>
    </section>
  );
}

/** The code of every game but the first waits for the first's card. */
export function GameCard({
  entry,
  waiting,
}: {
  entry: GameEntry;
  waiting: WaitingRecord | undefined;
}): VNode {
  const { games, firstScreen } = useApp();
  const { t } = useWords();
  const game = useLoaded(async () => {
    if (entry !== games[0]) await firstScreen.shown;
    return entry.load().catch(() => null);
  }, []);
  if (game === null) return <p class="card">{t(messages.notLoaded)}</p>;
  return game ? <Card game={game} waiting={waiting} /> : <div class="card game" />;
}
