import type { VNode } from "preact";
import { dayFormat } from "../../../../app/format.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import type { Earned } from "../../../../game/game.ts";
import { dailyProgressOf } from "../../definition/daily-progress.ts";
import { medalAt, targetsOfDay } from "../../rules/daily/targets.ts";
import { Flame } from "./badges.tsx";
import { MedalRow } from "./medal-row.tsx";
import { useDaily } from "./use-daily.ts";
import "./daily-result.css";

interface Props {
  readonly day: string;
  readonly score: number;
  /** The run's highest score, unless it was played on an older version's board, which has no targets. */
  readonly highest: number | undefined;
}

function Standing({ day, score, highest }: Props): VNode {
  const { t, locale } = useTranslator();
  const { today, current, medalOf, isRead } = useDaily();
  const won = medalAt(day, highest ?? 0);
  const held = Math.max(won, medalOf(day));
  const next = targetsOfDay(day)[held];
  return (
    <div class="daily-result">
      {highest !== undefined && <MedalRow day={day} won={won} />}
      <p style={{ visibility: isRead ? "visible" : "hidden" }}>
        {day !== today && (
          <time dateTime={day}>
            {dayFormat(locale, { weekday: "long", month: "long", day: "numeric" })(day)}
          </time>
        )}{" "}
        <b>
          <Flame isLit={current.length > 0} />
          {t("daily.streakLine", { streak: current.length })}
        </b>{" "}
        {highest !== undefined && (
          <span>{next ? t("daily.next", { medal: held + 1, score: next }) : t("daily.allWon")}</span>
        )}{" "}
        {highest !== undefined && won > medalAt(day, score) && (
          <small>{t("daily.peak", { score: highest })}</small>
        )}
      </p>
    </div>
  );
}

/** For a daily challenge: the medal, the next target, the streak and, unless it is today, the day. */
export function DailyResult({ earned, score }: { earned: Earned; score: number }): VNode | null {
  const { counted, bests } = dailyProgressOf(new Map(Object.entries(earned)));
  const [day] = [...bests.keys(), ...counted];
  return day ? <Standing day={day} score={score} highest={bests.get(day)} /> : null;
}
