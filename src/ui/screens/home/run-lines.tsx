import type { VNode } from "preact";
import { useApp } from "../../../app/app.ts";
import { dailyName, setupLine } from "../../../app/format.ts";
import { configOf, currentChoices } from "../../../app/games.ts";
import { useStored, useToday, useTranslator } from "../../../app/hooks.ts";
import type { Translator } from "../../../app/language.ts";
import { waitingLine } from "../../../app/runs.ts";
import { continueRun, useWaitingRun } from "../../../app/slots.ts";
import { joined, type Message } from "../../../engine/message.ts";
import type { Game } from "../../../game/game.ts";
import type { Levels } from "../../../game/levels.ts";
import { listOfRun, newRun } from "../../../session/active-run.ts";
import { isSpare, listOf, mainSlot, RACE_SLOT, type WaitingRecord } from "../../../storage/records.ts";

// What Home says of runs. It takes a game's words, so it comes with the first game.

/** What Home calls a waiting run: where it began. One without a name is offered only by the screen that began it. */
function nameOfWaiting(
  translator: Translator,
  game: Game,
  { slot, category: { day } }: WaitingRecord,
): Message | undefined {
  if (mainSlot(slot) === RACE_SLOT) return "challenge.ghostRace";
  if (day && game.daily) return dailyName(translator, game.daily, String(day));
  const own = game.screens?.slotNames?.[mainSlot(slot)];
  return own ?? (slot === game.rules.game || isSpare(slot) ? game.tile.title : undefined);
}

/** Says what Home's large button plays, with the best score of that set-up, unless the waiting run has reached it. */
export function Subject({
  id,
  game,
  waiting,
}: {
  id: string;
  game: Game;
  waiting: WaitingRecord | undefined;
}): VNode {
  const { settings, runs } = useApp();
  const translator = useTranslator();
  const { t, number } = translator;
  const next = configOf(game, currentChoices(settings, game));
  const subject = JSON.stringify(waiting ?? next);
  const read = useStored(async () => {
    const [top] = await runs.topTen(waiting ? listOf(waiting) : listOfRun(newRun(game, next)));
    return { subject, best: top?.score ?? 0 };
  }, [subject]);
  const isMatch = waiting ? waiting.countsAs === "match" : game.isMatch?.(next);
  const best = read?.subject === subject && !isMatch ? read.best : 0;
  const title = (waiting && nameOfWaiting(translator, game, waiting)) ?? game.tile.title;
  return (
    <>
      <span id={id}>
        <b>{t(title)}</b>{" "}
        <small>
          {waiting ? waitingLine(translator, game, waiting, title) : setupLine(translator, game, next)}
        </small>
      </span>{" "}
      {best > (waiting?.score ?? 0) && (
        <span class="best">
          <small>{t("app.best")}</small> <b>{number(best)}</b>
        </span>
      )}
    </>
  );
}

/** The same, when the button plays a level. It has the player's stars in place of a best score. */
export function LevelSubject({ id, game, levels }: { id: string; game: Game; levels: Levels }): VNode {
  const waiting = useWaitingRun(levels.path);
  const { runs } = useApp();
  const { t, number } = useTranslator();
  const progress = useStored(() => runs.progress(levels.progressPrefix), []);
  const config = waiting?.category ?? (progress && levels.current(progress));
  const [title = game.name, ...details] = config ? game.describe(config) : [];
  const stars = progress ? levels.stars(progress) : 0;
  return (
    <>
      <span id={id}>
        <b>{t(title)}</b> <small>{t(joined(details, "app.dotSeparator")) || "\u00a0"}</small>
      </span>{" "}
      {stars > 0 && (
        <span class="best">
          <small>{t("levels.stars")}</small> <b>{number(stars)}</b>
        </span>
      )}
    </>
  );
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
