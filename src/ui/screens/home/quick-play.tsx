import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { playsLevels } from "../../../app/games.ts";
import { useTranslator } from "../../../app/hooks.ts";
import { continueRun, screenOfSlot } from "../../../app/slots.ts";
import type { Game, GameEntry } from "../../../game/game.ts";
import type { WaitingRecord } from "../../../storage/records.ts";
import { ICONS, Icon } from "../../components/icon.tsx";
import { useEnterKey } from "../../components/use-enter-key.ts";
import "./quick-play.css";

interface Props {
  readonly entry: GameEntry;
  /** The button works before these two have come. */
  readonly lines: typeof import("./run-lines.tsx") | undefined;
  readonly game: Game | undefined;
  readonly waiting: WaitingRecord | undefined;
}

/** Home's one large button, with a line that says what it plays and leads to that game's set-up. */
export function QuickPlay({ entry, lines, game, waiting }: Props): VNode {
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
      {/* Until the game has come, nothing tells where this leads. */}
      <a class="button caption" href={game && screenOfSlot(levels?.path ?? ownScreen)}>
        {lines && game && levels ? (
          <lines.LevelSubject id={caption} game={game} levels={levels} />
        ) : lines && game ? (
          <lines.Subject id={caption} game={game} waiting={waiting} />
        ) : (
          <span id={caption}>
            <b>{game ? t(entry.cover.name) : "\u00a0"}</b> <small>{"\u00a0"}</small>
          </span>
        )}
        {game && <Icon path={ICONS.next} />}
      </a>
    </div>
  );
}
