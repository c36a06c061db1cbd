import type { VNode } from "preact";
import type { WaitingRecord } from "../../storage/records.ts";
import { useApp, useLoaded, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { continueRun } from "../play/launch.ts";
import { waitingLine } from "../play/waiting-run.ts";

/** Home's way back to a waiting run that is on no game's card. */
export function WaitingStrip({ name, run }: { name: string; run: WaitingRecord }): VNode {
  const { games, router } = useApp();
  const words = useWords();
  const game = useLoaded(
    async () =>
      games
        .find(({ id }) => id === run.game)
        ?.load()
        .catch(() => undefined),
    [],
  );
  return (
    <div class="card strip">
      <span>
        <b>{name}</b> <small>{game && `${words.t(game.name)} · ${waitingLine(words, game, run)}`}</small>
      </span>
      <button type="button" class="button" onClick={() => continueRun(run.slot, router.open)}>
        {words.t(messages.continue)} <span class="unseen">{name}</span>
      </button>
    </div>
  );
}
