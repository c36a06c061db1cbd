import type { VNode } from "preact";
import type { App } from "../../../app/app.ts";
import { useApp } from "../../../app/app.ts";
import { resultFigures, setupLine } from "../../../app/format.ts";
import { loadGame } from "../../../app/games.ts";
import { useLoaded, useTimeline, useTranslator } from "../../../app/hooks.ts";
import { watch } from "../../../app/recordings.ts";
import type { Recording, Route } from "../../../app/router.ts";
import { colorsOf, useLookOfRun } from "../../../app/world.ts";
import { asBadInput, BadInput } from "../../../engine/bad-input.ts";
import { readChallenge } from "../../../engine/challenge.ts";
import type { Game } from "../../../game/game.ts";
import { illustrate } from "../../../game/illustrate.ts";
import { unpack } from "../../../platform/packing.ts";
import { Figures } from "../../components/figures.tsx";
import { WithGames } from "../../components/loading.tsx";
import { Picture } from "../../components/picture.tsx";
import { Problem } from "../../components/problem.tsx";
import { ProgressBar } from "../../components/progress.tsx";
import { RaceButton } from "../../components/run-buttons.tsx";
import { Screen } from "../../components/screen.tsx";

function Invitation({ recording }: { recording: Recording }): VNode {
  const { router } = useApp();
  const translator = useTranslator();
  const { t } = translator;
  const { game, replay } = recording;
  const [timeline, done] = useTimeline(replay);
  const createView = useLoaded(() => game.loadView().catch(() => undefined), []);
  const { theme } = useLookOfRun(game, replay.config);
  if (!timeline) return <ProgressBar label={t("replay.preparing")} done={done} />;
  const { state } = timeline.end;
  return (
    <section class="card poster" style={colorsOf(theme.world)}>
      {createView && <Picture picture={illustrate(createView(), state)} look={{ theme }} />}
      <div class="stack">
        <h2>{t(game.name)}</h2>
        <p class="muted">{setupLine(translator, game, replay.config)}</p>
        <Figures figures={resultFigures(translator, game, replay.config, state, true)} />
        {!game.isMatch?.(replay.config) && <p>{t("challenge.invitation")}</p>}
        <div class="row">
          <RaceButton game={game} replay={replay} score={state.score} class="primary large" />
          <button type="button" class="button" onClick={() => watch(recording, router.open)}>
            {t("challenge.watch")}
          </button>
        </div>
      </div>
    </section>
  );
}

async function openChallenge(app: App, games: readonly Game[], query: string): Promise<Recording> {
  const replay = readChallenge(
    await unpack(query),
    games.map(({ rules }) => rules),
  );
  return { replay, game: await loadGame(app, replay.rules.game) };
}

function Challenge({ games, query }: { games: readonly Game[]; query: string }): VNode {
  const app = useApp();
  const { t } = useTranslator();
  const opened = useLoaded(() => openChallenge(app, games, query).catch(asBadInput), []);
  if (opened instanceof BadInput) return <Problem title="app.badLink" cause={opened.reason} />;
  return <Screen title={t("challenge.challenge")}>{opened && <Invitation recording={opened} />}</Screen>;
}

export function ChallengeScreen({ route: { query } }: { route: Route }): VNode {
  return <WithGames>{(games) => <Challenge games={games} query={query} />}</WithGames>;
}
