import type { VNode } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { passes } from "../../engine/bad-input.ts";
import type { Config } from "../../engine/rules.ts";
import type { Game, GameEntry } from "../../kit/game.ts";
import { listOf } from "../../storage/records.ts";
import type { App } from "../app.ts";
import { ICONS, Icon } from "../components/icon.tsx";
import { Still } from "../components/still.tsx";
import { setupLine } from "../format.ts";
import { useApp, useStored, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { continueRun, launch, newRun } from "../play/launch.ts";
import { configOf, currentChoices } from "../setup/choices.ts";

interface Card {
  readonly game: Game;
  /** The set-up of the waiting run, or else of the run that Play would start. */
  readonly config: Config;
  readonly waiting: boolean;
  readonly best: number;
}

async function loadCard({ settings, runs, games, firstScreen }: App, entry: GameEntry): Promise<Card | null> {
  if (entry !== games[0]) await firstScreen.shown;
  const [game, unfinished] = await Promise.all([entry.load().catch(() => undefined), runs.waiting()]);
  if (!game) return null;
  const waiting = unfinished.find(({ slot }) => slot === entry.id);
  const { config, revision, state } = newRun(game, configOf(game, currentChoices(settings, game))).run;
  const [top] = await runs.topTen(
    listOf(waiting ?? { game: entry.id, revision, category: game.category(state) }),
  );
  const shown = waiting && passes(() => configOf(game, waiting.config)) ? waiting.config : config;
  return { game, config: shown, waiting: waiting !== undefined, best: top?.score ?? 0 };
}

export function GameCard({ entry }: { entry: GameEntry }): VNode {
  const app = useApp();
  const words = useWords();
  const { t, number } = words;
  const heading = useId();
  const card = useStored(() => loadCard(app, entry), []);
  useLayoutEffect(() => void (card && app.firstScreen.markShown()), [card]);
  if (card === null) return <p class="card">{t(messages.notLoaded)}</p>;
  if (!card) return <div class="card game" />;
  const { game, config, waiting, best } = card;
  const play = (): unknown =>
    waiting ? continueRun(entry.id, app.router.open) : launch(newRun(game, config), app.router.open);
  return (
    <section class="card game" aria-labelledby={heading}>
      <Still picture={game.cover} />
      <div class="about">
        <h2 id={heading}>{t(game.name)}</h2>
        <p hidden={game.isMatch?.(config)}>
          {t(messages.best)} <b>{number(best)}</b>
        </p>
        <small>{setupLine(words, game, config)}</small>
      </div>
      <div class="row">
        <button type="button" class="button primary" aria-describedby={heading} onClick={play}>
          <Icon path={ICONS.play} />
          {t(waiting ? messages.continue : messages.play)}
        </button>
        <a class="button" href={`#/${entry.id}`} aria-describedby={heading}>
          {t(messages.modes)}
        </a>
      </div>
    </section>
  );
}
