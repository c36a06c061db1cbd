import type { VNode } from "preact";
import { useApp } from "../../app/app.ts";
import { useLoaded, useTranslator } from "../../app/hooks.ts";
import { continueRun, waitingLine } from "../../app/runs.ts";
import type { WaitingRecord } from "../../storage/records.ts";

/** Home's way back to a waiting run that is on no game's card. */
export function WaitingStrip({ name, run }: { name: string; run: WaitingRecord }): VNode {
  const { games, router } = useApp();
  const translator = useTranslator();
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
        <b>{name}</b>{" "}
        <small>{game && `${translator.t(game.name)} · ${waitingLine(translator, game, run)}`}</small>
      </span>
      <button type="button" class="button" onClick={() => continueRun(run.slot, router.open)}>
        {translator.t("app.continue")} <span class="unseen">{name}</span>
      </button>
    </div>
  );
}
