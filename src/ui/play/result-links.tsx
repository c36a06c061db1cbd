import type { VNode } from "preact";
import { replayOf } from "../../engine/playback.ts";
import { useApp, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { show } from "../replay/showing.ts";
import type { KeptRun } from "./launch.ts";

/** What else a player can do with a run that has ended. */
export function ResultLinks({ kept: { game, run } }: { kept: KeptRun }): VNode {
  const { router } = useApp();
  const { t } = useWords();
  return (
    <div class="row links">
      <button type="button" class="button quiet" onClick={() => router.replace("#/scores")}>
        {t(messages.scores)}
      </button>
      <button
        type="button"
        class="button quiet"
        onClick={() => show({ game, replay: replayOf(run) }, router.replace)}
      >
        {t(messages.replay)}
      </button>
    </div>
  );
}
