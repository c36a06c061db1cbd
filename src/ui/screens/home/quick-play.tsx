import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { setupLine } from "../../../app/format.ts";
import { configOf, currentChoices, lastChoices } from "../../../app/games.ts";
import { useStored, useTranslator } from "../../../app/hooks.ts";
import { continueRun, screenOfSlot, startPlaying, waitingLine } from "../../../app/runs.ts";
import type { Game } from "../../../game/game.ts";
import { listOfRun, newRun } from "../../../session/active-run.ts";
import { listOf, type WaitingRecord } from "../../../storage/records.ts";
import { ICONS, Icon } from "../../components/icon.tsx";
import { nameOfWaiting } from "./waiting-runs.tsx";

/** Home's one large button, with a line that says what it plays and leads to that game's set-up. */
export function QuickPlay({ game, waiting }: { game: Game; waiting: WaitingRecord | undefined }): VNode {
  const { settings, runs, router } = useApp();
  const translator = useTranslator();
  const { t, number } = translator;
  const caption = useId();
  const id = game.rules.game;
  const choices = currentChoices(settings, game);
  const next = configOf(game, choices);
  // The best is that of the set-up which the line names, with the waiting run's own score in it.
  const subject = JSON.stringify(waiting ?? next);
  const read = useStored(async () => {
    const [top] = await runs.topTen(waiting ? listOf(waiting) : listOfRun(newRun(game, next)));
    return { subject, best: Math.max(top?.score ?? 0, waiting?.score ?? 0) };
  }, [subject]);
  const isMatch = waiting ? waiting.countsAs === "match" : game.isMatch?.(next);
  const best = read?.subject === subject && !isMatch ? read.best : 0;

  function start(): void {
    // A new player's set-up follows the way that the phone is held, but only until it has been played.
    settings.set(lastChoices(id), choices);
    startPlaying(newRun(game, next), router.open);
  }

  return (
    <div class="quick-play">
      <button
        type="button"
        class="button primary large"
        aria-describedby={caption}
        onClick={() => (waiting ? continueRun(waiting.slot, router.open) : start())}
      >
        <Icon path={ICONS.play} filled />
        {t(waiting ? "app.continue" : "app.play")}
      </button>
      <a
        class="button caption"
        href={screenOfSlot(waiting?.slot === game.daily?.path && waiting ? waiting.slot : id)}
      >
        <span id={caption}>
          <b>{t((waiting && nameOfWaiting(game, waiting)) ?? game.name)}</b>{" "}
          <small>
            {waiting ? waitingLine(translator, game, waiting) : setupLine(translator, game, next)}
          </small>
        </span>{" "}
        {best > 0 && (
          <span class="best">
            <small>{t("app.best")}</small> <b>{number(best)}</b>
          </span>
        )}
        <Icon path={ICONS.next} />
      </a>
    </div>
  );
}
