import type { VNode } from "preact";
import { useApp } from "../../../app/app.ts";
import { useTranslator } from "../../../app/hooks.ts";
import { startPlaying } from "../../../app/runs.ts";
import { useWaitingRun } from "../../../app/slots.ts";
import { setupEntries } from "../../../engine/link.ts";
import type { Config } from "../../../engine/rules.ts";
import type { Levels } from "../../../game/levels.ts";
import { newRun } from "../../../session/active-run.ts";
import type { PlaySession } from "../../../session/play-session.ts";
import { ICONS, Icon } from "../../components/icon.tsx";
import { AgainButton } from "./play-dialog.tsx";

/** A slower pace is offered after so many failures. */
const PATIENCE = 3;

interface Props {
  readonly session: PlaySession;
  readonly levels: Levels;
  readonly failures: number;
  /** Whether the result's main button is one of these. */
  readonly hasMain: boolean;
}

export function MapButton({ levels }: { levels: Levels }): VNode {
  const { router } = useApp();
  const { t } = useTranslator();
  return (
    <button type="button" class="button" onClick={() => router.returnTo(`#/${levels.path}`)}>
      <Icon path={ICONS.map} />
      {t("levels.map")}
    </button>
  );
}

/** The ways on from a level's result. */
export function LevelButtons({ session, levels, failures, hasMain }: Props): VNode {
  const { router } = useApp();
  const { t } = useTranslator();
  const { game, config, active } = session;
  const isWon = active.run.state.outcome === "won";
  const next = levels.next(config);
  const slower = !isWon && failures >= PATIENCE && levels.slower(config);
  const waiting = useWaitingRun(levels.path);

  /** After a race the player's own level may be waiting. The new one's screen then says that it would end. */
  function play(level: Config): void {
    if (waiting && waiting.id !== active.id && waiting.ticks > 0) {
      router.replace(`#/${game.rules.game}?${new URLSearchParams(setupEntries(level))}`);
    } else startPlaying(newRun(game, level), router.replace);
  }

  return (
    <>
      {isWon && (
        <button
          type="button"
          class={hasMain ? "button primary large" : "button"}
          onClick={() => (next ? play(next) : router.replace(`#/${levels.path}?end`))}
        >
          {t("levels.next")}
          <Icon path={ICONS.play} filled />
        </button>
      )}
      <AgainButton session={session} over={true} isMain={hasMain && !isWon} />
      {slower && (
        <button type="button" class="button slower" onClick={() => play(slower)}>
          {t("levels.slower")}
          <small>{t("levels.slowerNote")}</small>
        </button>
      )}
      <MapButton levels={levels} />
    </>
  );
}
