import type { VNode } from "preact";
import { useApp } from "../../../app/app.ts";
import { dailyName } from "../../../app/format.ts";
import { useTranslator } from "../../../app/hooks.ts";
import type { Translator } from "../../../app/language.ts";
import { continueRun, waitingLine } from "../../../app/runs.ts";
import type { Message } from "../../../engine/message.ts";
import type { Game } from "../../../game/game.ts";
import { RACE_SLOT } from "../../../session/active-run.ts";
import { isSpare, type WaitingRecord } from "../../../storage/records.ts";

/** What Home calls a waiting run. One without a name is offered only by the screen that began it. */
export function nameOfWaiting(
  translator: Translator,
  game: Game,
  { slot, category: { day } }: WaitingRecord,
): Message | undefined {
  if (slot === RACE_SLOT) return "challenge.ghostRace";
  if (day && game.daily) return dailyName(translator, game.daily, String(day));
  if (isSpare(slot)) return "app.anotherRun";
  return slot === game.rules.game ? game.name : game.screens?.slotNames?.[slot];
}

/** The way back to a run that waits, besides the one on the large button. */
export function WaitingStrip({ game, run }: { game: Game; run: WaitingRecord }): VNode | null {
  const { router } = useApp();
  const translator = useTranslator();
  const { t } = translator;
  const name = nameOfWaiting(translator, game, run);
  // The daily challenge's own tile says that it waits.
  if (!name || run.slot === game.daily?.path) return null;
  return (
    <div class="card strip">
      <span>
        <b>{t(name)}</b> <small>{waitingLine(translator, game, run)}</small>
      </span>
      <button type="button" class="button" onClick={() => continueRun(run.slot, router.open)}>
        {t("app.continue")} <span class="unseen">{t(name)}</span>
      </button>
    </div>
  );
}
