import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useSetting, useTranslator } from "../../../app/hooks.ts";
import { SOUND } from "../../../app/preferences.ts";
import type { Message } from "../../../engine/message.ts";
import type { Contest } from "../../../game/contest.ts";
import type { Overlay } from "../../../game/overlay.ts";
import type { Look } from "../../../render/surface.ts";
import { countsAs, dayOf, earnedBy, ghostOf, levelsOf } from "../../../session/active-run.ts";
import type { PlaySession } from "../../../session/play-session.ts";
import type { Bests } from "../../../session/run-saver.ts";
import { Figures } from "../../components/figures.tsx";
import { ICONS, Icon } from "../../components/icon.tsx";
import { Scoreboard } from "../../components/scoreboard.tsx";
import { Splits } from "./splits.tsx";
import { StatusLine } from "./status-line.tsx";
import "./hud.css";

/** The score to beat. In a race, also who is ahead at this moment. */
function Target({
  session,
  bests,
  lead: { value: lead },
}: Omit<Props, "firstNotice" | "look" | "overlay" | "crowd">): VNode {
  const { t, number } = useTranslator();
  const score = useComputed(() => session.state().score).value;
  const { active, state } = session;
  const { daily } = active.game;
  const ghost = ghostOf(active);
  const day = dayOf(active);
  if (!ghost) {
    if (daily && day && !active.isSuperseded)
      return <daily.Target day={day} earned={earnedBy(active)} state={state} />;
    const figures = [[t("app.best"), number(Math.max(bests.score, score))]] as const;
    return <Figures class={`chip target ${score >= bests.score ? "reached" : ""}`} figures={figures} />;
  }
  const standing = lead === 0 ? "level" : lead > 0 ? "ahead" : "behind";
  return (
    <div class={`chip target race ${standing}`}>
      <Figures figures={[[ghost.sender?.name || t("app.ghost"), number(ghost.score)]]} />
      <b>
        {lead === 0
          ? t("race.level")
          : t(lead > 0 ? "race.ahead" : "race.behind", { points: Math.abs(lead) })}
      </b>
    </div>
  );
}

interface Props {
  readonly session: PlaySession;
  readonly look: Look;
  readonly bests: Bests;
  /** Over the ghost, in points. */
  readonly lead: ReadonlySignal<number>;
  readonly firstNotice: Message | undefined;
  readonly overlay: Overlay | undefined;
  readonly crowd: Contest["crowd"];
}

export function Hud({ session, look, bests, lead, firstNotice, overlay, crowd }: Props): VNode {
  const { t } = useTranslator();
  const [sound, setSound] = useSetting(SOUND);
  const { active, state } = session;
  const levels = levelsOf(active);
  const hasTarget = countsAs(active) === "score" && active.kind.type !== "level";
  return (
    <div class="hud">
      <Scoreboard
        session={session}
        look={look}
        crowd={crowd}
        stats={
          levels ? <levels.Stars state={state} look={look} /> : overlay && <overlay.Status state={state} />
        }
      >
        <StatusLine session={session} firstNotice={firstNotice} />
      </Scoreboard>
      {levels && <levels.Goal state={state} look={look} />}
      {levels && !active.isRetry && <levels.Briefing state={state} look={look} />}
      {hasTarget && <Target session={session} bests={bests} lead={lead} />}
      <div class="tools">
        <button
          type="button"
          class="button round"
          aria-label={t("app.sound")}
          aria-pressed={sound}
          // With the focus, it would take Enter from the game.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => setSound(!sound)}
        >
          <Icon path={sound ? ICONS.sound : ICONS.muted} />
        </button>
        <button type="button" class="button round" aria-label={t("app.pause")} onClick={session.pause}>
          <Icon path={ICONS.pause} />
        </button>
      </div>
      {!levels && <Splits session={session} best={bests.splits} />}
    </div>
  );
}
