import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { replayOf } from "../../engine/playback.ts";
import { RaceBestButton, ShareRunButton } from "../challenge/buttons.tsx";
import { messages as challenge } from "../challenge/messages.ts";
import { useApp, useLoaded, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { show } from "../replay/showing.ts";
import { earnedBy } from "./launch.ts";
import { openOverResult } from "./result-screen.tsx";
import type { Session } from "./session.ts";

/** What else a player can do with a run that has ended. */
export function ResultLinks({ session }: { session: Session }): VNode {
  const { router } = useApp();
  const { t } = useWords();
  const { game, run, day, slot, countsAs } = session.kept;
  const screens = useLoaded(async () => game.screens?.().catch(() => undefined), []);
  const replay = useMemo(() => replayOf(run), [run]);
  const open = (hash: string): void => openOverResult(router, session, hash);
  return (
    <>
      {screens?.Result && <screens.Result earned={earnedBy(session.kept)} />}
      <div class="row links">
        {countsAs !== "nothing" && (
          <button
            type="button"
            class="button quiet"
            onClick={() => (day ? router.replace("#/daily") : open("#/scores"))}
          >
            {t(day ? challenge.daily : messages.scores)}
          </button>
        )}
        <button type="button" class="button quiet" onClick={() => show({ game, replay }, open)}>
          {t(messages.replay)}
        </button>
        {slot === game.rules.game && <RaceBestButton list={session.list.get()} class="quiet" />}
        <ShareRunButton replay={replay} score={run.state.score} class="quiet" />
      </div>
    </>
  );
}
