import type { VNode } from "preact";
import { asBadInput, BadInput } from "../../engine/bad-input.ts";
import { readChallenge } from "../../engine/challenge.ts";
import type { Game } from "../../kit/game.ts";
import { unpack } from "../../kit/packing.ts";
import { illustrate } from "../../kit/view.ts";
import type { App } from "../app.ts";
import { Figures } from "../components/figures.tsx";
import { Problem } from "../components/problem.tsx";
import { ProgressBar } from "../components/progress.tsx";
import { Screen } from "../components/screen.tsx";
import { Still } from "../components/still.tsx";
import { WithGames } from "../components/with-games.tsx";
import { resultFigures, setupLine } from "../format.ts";
import { useApp, useLoaded, useWords } from "../hooks.ts";
import { loadGame } from "../load-game.ts";
import { messages as shell } from "../messages.ts";
import { messages as replayMessages } from "../replay/messages.ts";
import { type Showing, show } from "../replay/showing.ts";
import { useTimeline } from "../replay/use-timeline.ts";
import { RaceButton } from "./buttons.tsx";
import { messages } from "./messages.ts";

function Invitation({ showing }: { showing: Showing }): VNode {
  const { router } = useApp();
  const words = useWords();
  const { t } = words;
  const { game, replay } = showing;
  const [timeline, done] = useTimeline(replay);
  if (!timeline) return <ProgressBar label={t(replayMessages.preparing)} done={done} />;
  const { state } = timeline.end;
  return (
    <section class="card poster">
      <Still picture={illustrate(game.view(), state)} />
      <div class="stack">
        <h2>{t(game.name)}</h2>
        <p class="muted">{setupLine(words, game, replay.config)}</p>
        <Figures figures={resultFigures(words, game, replay.config, state, true)} />
        {!game.isMatch?.(replay.config) && <p>{t(messages.invitation)}</p>}
        <div class="row">
          <RaceButton game={game} replay={replay} score={state.score} class="primary" />
          <button type="button" class="button" onClick={() => show(showing, router.open)}>
            {t(messages.watch)}
          </button>
        </div>
      </div>
    </section>
  );
}

async function openChallenge(app: App, games: readonly Game[], query: string): Promise<Showing> {
  const replay = readChallenge(
    await unpack(query),
    games.map(({ rules }) => rules),
  );
  return { replay, game: await loadGame(app, replay.rules.game) };
}

function Challenge({ games, query }: { games: readonly Game[]; query: string }): VNode {
  const app = useApp();
  const { t } = useWords();
  const opened = useLoaded(() => openChallenge(app, games, query).catch(asBadInput), []);
  if (opened instanceof BadInput) return <Problem title={shell.badLink} cause={opened.text} />;
  return <Screen title={t(messages.challenge)}>{opened && <Invitation showing={opened} />}</Screen>;
}

export function ChallengeScreen({ query }: { query: string }): VNode {
  return <WithGames>{(games) => <Challenge games={games} query={query} />}</WithGames>;
}
