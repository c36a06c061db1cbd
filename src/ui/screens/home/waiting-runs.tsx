import type { VNode } from "preact";
import { useApp } from "../../../app/app.ts";
import { dailyName } from "../../../app/format.ts";
import { useToday, useTranslator } from "../../../app/hooks.ts";
import type { Translator } from "../../../app/language.ts";
import { continueRun, waitingLine } from "../../../app/runs.ts";
import type { Message } from "../../../engine/message.ts";
import type { Game } from "../../../game/game.ts";
import { RACE_SLOT } from "../../../session/active-run.ts";
import { isSpare, mainSlot, type WaitingRecord } from "../../../storage/records.ts";

/** What Home calls a waiting run: where it began. One without a name is offered only by the screen that began it. */
export function nameOfWaiting(
  translator: Translator,
  game: Game,
  { slot, category: { day } }: WaitingRecord,
): Message | undefined {
  if (mainSlot(slot) === RACE_SLOT) return "challenge.ghostRace";
  if (day && game.daily) return dailyName(translator, game.daily, String(day));
  const own = game.screens?.slotNames?.[mainSlot(slot)];
  return own ?? (slot === game.rules.game || isSpare(slot) ? game.tile.title : undefined);
}

/** The way back to a run that waits, besides the one on the large button. */
export function WaitingStrip({ game, run }: { game: Game; run: WaitingRecord }): VNode | null {
  const { router } = useApp();
  const translator = useTranslator();
  const { t } = translator;
  const name = nameOfWaiting(translator, game, run);
  const today = useToday();
  // The daily challenge's own tile says that today's waits.
  if (!name || (run.slot === game.daily?.path && run.category.day === today)) return null;
  return (
    <div class="card strip">
      <span>
        <b>{t(name)}</b> <small>{waitingLine(translator, game, run, name)}</small>
      </span>
      <button type="button" class="button" onClick={() => continueRun(run.slot, router.open)}>
        {t("app.continue")} <span class="unseen">{t(name)}</span>
      </button>
    </div>
  );
}
