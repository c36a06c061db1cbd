import type { VNode } from "preact";
import { type App, useApp } from "../../../app/app.ts";
import { setupLine } from "../../../app/format.ts";
import { useLoaded, useTranslator } from "../../../app/hooks.ts";
import { replayFile, storedRecording, useTimeline } from "../../../app/recordings.ts";
import type { Recording, Route } from "../../../app/router.ts";
import { asBadInput, BadInput } from "../../../engine/bad-input.ts";
import { dayOfChallenge } from "../../../game/daily.ts";
import type { View } from "../../../game/view.ts";
import { WithCode } from "../../components/loading.tsx";
import { Problem } from "../../components/problem.tsx";
import { ProgressBar } from "../../components/progress.tsx";
import { ReplayPlayer } from "../../components/replay-player.tsx";
import { RaceButton, ShareRunButton } from "../../components/run-buttons.tsx";
import { Screen } from "../../components/screen.tsx";
import { SaveFileButton } from "../../components/share-button.tsx";

/** A listed run's replay has a link. One from a file, or of a run that has just ended, is handed over. */
async function findRecording(app: App, { query, payload }: Route): Promise<Recording | undefined> {
  const id = new URLSearchParams(query).get("run");
  if (id !== null) return storedRecording(app, id);
  if (payload?.type !== "replay") return undefined;
  app.router.amend("#/replay", payload);
  return payload.recording;
}

function Watch({
  recording: { game, replay, claimedScore, sender, day: playedAs },
  createView,
}: {
  recording: Recording;
  createView: () => View;
}): VNode {
  const translator = useTranslator();
  const { t } = translator;
  const [timeline, done] = useTimeline(replay);
  if (!timeline) {
    return (
      <Screen title={t("app.replay")}>
        <ProgressBar label={t("replay.preparing")} done={done} />
      </Screen>
    );
  }
  const { state } = timeline.end;
  const { score } = state;
  const day = dayOfChallenge(game.daily, replay, playedAs);
  const honest = claimedScore === undefined || claimedScore === score;
  const caption = honest
    ? setupLine(translator, game, replay.config)
    : t("replay.wrongClaim", { claimed: claimedScore, actual: score });
  return (
    <ReplayPlayer
      game={game}
      timeline={timeline}
      createView={createView}
      title={t("app.replay")}
      caption={caption}
      day={day}
      outfit={sender?.outfit}
    >
      {() => (
        <>
          <SaveFileButton label="replay.save" file={() => replayFile(replay, score, sender)} />
          <RaceButton game={game} replay={replay} score={score} sender={sender} />
          <ShareRunButton run={{ game, replay, state, sender, day }} />
        </>
      )}
    </ReplayPlayer>
  );
}

export function ReplayScreen({ route }: { route: Route }): VNode | null {
  const app = useApp();
  const found = useLoaded(async () => {
    const recording = await findRecording(app, route).catch(asBadInput);
    // After a reload there is nothing to show. The scores screen has the ways to choose a replay.
    if (!recording) app.router.replace("#/scores");
    return recording;
  }, []);
  if (found instanceof BadInput) return <Problem title="replay.cannotOpen" cause={found.reason} />;
  if (!found) return null;
  return (
    <WithCode load={found.game.loadView}>
      {(createView) => <Watch recording={found} createView={createView} />}
    </WithCode>
  );
}
