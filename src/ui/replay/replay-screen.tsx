import type { VNode } from "preact";
import { asBadInput, BadInput } from "../../engine/bad-input.ts";
import { saveFile } from "../../platform/share.ts";
import type { App } from "../app.ts";
import { RaceButton, ShareRunButton } from "../challenge/buttons.tsx";
import { Problem } from "../components/problem.tsx";
import { ProgressBar } from "../components/progress.tsx";
import { Screen } from "../components/screen.tsx";
import { setupLine } from "../format.ts";
import { useApp, useLoaded, useWords } from "../hooks.ts";
import { messages as shell } from "../messages.ts";
import { messages, wrongClaim } from "./messages.ts";
import { replayFile } from "./replay-file.ts";
import { handedShowing, type Showing, storedShowing } from "./showing.ts";
import { Theatre } from "./theatre.tsx";
import { useTimeline } from "./use-timeline.ts";

async function findShowing(app: App, query: string): Promise<Showing | undefined> {
  const id = new URLSearchParams(query).get("run");
  return id === null ? handedShowing() : storedShowing(app, id);
}

function Show({ showing: { game, replay, claimedScore } }: { showing: Showing }): VNode {
  const words = useWords();
  const { t, number } = words;
  const [timeline, done] = useTimeline(replay);
  if (!timeline) {
    return (
      <Screen title={t(shell.replay)}>
        <ProgressBar label={t(messages.preparing)} done={done} />
      </Screen>
    );
  }
  const { score } = timeline.end.state;
  const honest = claimedScore === undefined || claimedScore === score;
  const caption = honest
    ? setupLine(words, game, replay.config)
    : t(wrongClaim(number(claimedScore), number(score)));
  return (
    <Theatre game={game} timeline={timeline} title={t(shell.replay)} caption={caption}>
      {() => (
        <>
          <button type="button" class="button" onClick={() => saveFile(replayFile(replay, score))}>
            {t(messages.save)}
          </button>
          <RaceButton game={game} replay={replay} score={score} />
          <ShareRunButton replay={replay} score={score} />
        </>
      )}
    </Theatre>
  );
}

export function ReplayScreen({ query }: { query: string }): VNode | null {
  const app = useApp();
  const found = useLoaded(async () => {
    const showing = await findShowing(app, query).catch(asBadInput);
    // After a reload there is nothing to show. The scores screen has the ways to choose a replay.
    if (!showing) app.router.replace("#/scores");
    return showing;
  }, []);
  if (found instanceof BadInput) return <Problem title={messages.notOpened} cause={found.text} />;
  return found ? <Show showing={found} /> : null;
}
