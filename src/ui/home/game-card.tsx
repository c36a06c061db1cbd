import type { VNode } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { passes } from "../../engine/bad-input.ts";
import type { Config } from "../../engine/rules.ts";
import type { Game, GameEntry } from "../../kit/game.ts";
import { listOf, type WaitingRecord } from "../../storage/records.ts";
import type { Runs } from "../../storage/runs.ts";
import { ICONS, Icon } from "../components/icon.tsx";
import { Still } from "../components/still.tsx";
import { setupLine } from "../format.ts";
import { useApp, useLoaded, useStored, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { continueRun, launch, newRun } from "../play/launch.ts";
import { configOf, currentChoices } from "../setup/choices.ts";

/** The best score of the waiting run's set-up, its own included, or else of the one that Play would start. */
async function readBest(runs: Runs, game: Game, next: Config): Promise<number> {
  const id = game.rules.game;
  const waiting = (await runs.waiting()).find(({ slot }) => slot === id);
  const { revision, state } = newRun(game, next).run;
  const [top] = await runs.topTen(listOf(waiting ?? { game: id, revision, category: game.category(state) }));
  return Math.max(top?.score ?? 0, waiting?.score ?? 0);
}

function Card({ game, waiting }: { game: Game; waiting: WaitingRecord | undefined }): VNode {
  const { settings, runs, router, firstScreen } = useApp();
  const words = useWords();
  const { t, number } = words;
  const heading = useId();
  const id = game.rules.game;
  const next = configOf(game, currentChoices(settings, game));
  const config = waiting && passes(() => configOf(game, waiting.config)) ? waiting.config : next;
  const best = useStored(() => readBest(runs, game, next), []);
  useLayoutEffect(() => void (best !== undefined && firstScreen.markShown()), [best]);
  const play = (): void => (waiting ? continueRun(id, router.open) : launch(newRun(game, next), router.open));
  return (
    <section class="card game" aria-labelledby={heading}>
      {/* When the app opens, the picture comes with the best score, so that Play waits for neither. */}
      {best === undefined && firstScreen.waiting ? <div class="still" /> : <Still picture={game.cover} />}
      <div class="about">
        <h2 id={heading}>{t(game.name)}</h2>
        <p style={{ visibility: best === undefined || game.isMatch?.(config) ? "hidden" : "visible" }}>
          {t(messages.best)} <b>{number(best ?? 0)}</b>
        </p>
        <small>
          {waiting && waiting.score > 0 && `${t(messages.score)} ${number(waiting.score)} · `}
          {setupLine(words, game, config)}
        </small>
      </div>
      <div class="row">
        <button type="button" class="button primary" aria-describedby={heading} onClick={play}>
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
