import type { VNode } from "preact";
import { type App, useApp } from "../../../app/app.ts";
import { loadGame } from "../../../app/games.ts";
import { useLoaded, useTranslator } from "../../../app/hooks.ts";
import { useTimeline } from "../../../app/recordings.ts";
import type { Route } from "../../../app/router.ts";
import { asBadInput, BadInput } from "../../../engine/bad-input.ts";
import { readChallenge } from "../../../engine/challenge.ts";
import type { Game } from "../../../game/game.ts";
import { unpack } from "../../../platform/packing.ts";
import { WithGames } from "../../components/loading.tsx";
import { Problem } from "../../components/problem.tsx";
import { ProgressBar } from "../../components/progress.tsx";
import { Screen } from "../../components/screen.tsx";
import { Invitation, type SentRun } from "./invitation.tsx";

/** The score is what the rules make of the run, never what a link says. */
function PlayedOut({ sent }: { sent: SentRun }): VNode {
  const { t } = useTranslator();
  const [timeline, done] = useTimeline(sent.replay);
  if (!timeline) return <ProgressBar label={t("replay.preparing")} done={done} />;
  return <Invitation sent={sent} state={timeline.end.state} />;
}

async function openChallenge(app: App, games: readonly Game[], query: string): Promise<SentRun> {
  const { replay, sender } = readChallenge(
    await unpack(query),
    games.map(({ rules }) => rules),
  );
  return { replay, sender, game: await loadGame(app, replay.rules.game) };
}

function Challenge({ games, query }: { games: readonly Game[]; query: string }): VNode {
  const app = useApp();
  const { t } = useTranslator();
  const opened = useLoaded(() => openChallenge(app, games, query).catch(asBadInput), []);
  if (opened instanceof BadInput) return <Problem title="app.badLink" cause={opened.reason} />;
  return <Screen title={t("challenge.challenge")}>{opened && <PlayedOut sent={opened} />}</Screen>;
}

export function ChallengeScreen({ route: { query } }: { route: Route }): VNode {
  return <WithGames>{(games) => <Challenge games={games} query={query} />}</WithGames>;
}
