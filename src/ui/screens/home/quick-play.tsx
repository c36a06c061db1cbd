import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { setupLine } from "../../../app/format.ts";
import { configOf, currentChoices, playsLevels } from "../../../app/games.ts";
import { useStored, useTranslator } from "../../../app/hooks.ts";
import { continueRun, screenOfSlot, useWaitingRun, waitingLine } from "../../../app/runs.ts";
import { joined } from "../../../engine/message.ts";
import type { Game, GameEntry } from "../../../game/game.ts";
import type { Levels } from "../../../game/levels.ts";
import { listOfRun, newRun } from "../../../session/active-run.ts";
import { listOf, type WaitingRecord } from "../../../storage/records.ts";
import { ICONS, Icon } from "../../components/icon.tsx";
import { useEnterKey } from "../../components/use-enter-key.ts";
import { nameOfWaiting } from "./waiting-runs.tsx";
import "./quick-play.css";

interface Props {
  readonly entry: GameEntry;
  /** The button works before this has come. */
  readonly game: Game | undefined;
  readonly waiting: WaitingRecord | undefined;
}

/** Says what the button plays, with the best score of that set-up, unless the waiting run has reached it. */
function Subject({ id, game, waiting }: { id: string; game: Game; waiting: Props["waiting"] }): VNode {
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
  const title = (waiting && nameOfWaiting(translator, game, waiting)) ?? game.name;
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
function LevelSubject({ id, game, levels }: { id: string; game: Game; levels: Levels }): VNode {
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

/** Home's one large button, with a line that says what it plays and leads to that game's set-up. */
export function QuickPlay({ entry, game, waiting }: Props): VNode {
  const { router, settings } = useApp();
  const { t } = useTranslator();
  const caption = useId();
  const holder = useEnterKey<HTMLDivElement>();
  const isLevel = game && (waiting ? waiting.slot === game.levels?.path : playsLevels(settings, game));
  const levels = isLevel ? game.levels : undefined;
  const isDaily = waiting && [game?.daily?.path, game?.daily?.pastPath].includes(waiting.slot);
  const ownScreen = isDaily ? waiting.slot : entry.id;
  return (
    <div class="quick-play" ref={holder}>
      <button
        type="button"
        class="button primary large"
        aria-describedby={caption}
        onClick={() =>
          waiting
            ? continueRun(waiting.slot, router.open)
            : router.open(`#/${entry.id}/play`, { type: "play" })
        }
      >
        <Icon path={ICONS.play} filled />
        {t(waiting ? "app.continue" : "app.play")}
      </button>
      <a class="button caption" href={screenOfSlot(levels?.path ?? ownScreen)}>
        {game && levels ? (
          <LevelSubject id={caption} game={game} levels={levels} />
        ) : game ? (
          <Subject id={caption} game={game} waiting={waiting} />
        ) : (
          <span id={caption}>
            <b>{t(entry.cover.name)}</b> <small>{"\u00a0"}</small>
          </span>
        )}
        <Icon path={ICONS.next} />
      </a>
    </div>
  );
}
