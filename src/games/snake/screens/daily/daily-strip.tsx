import type { VNode } from "preact";
import { useApp } from "../../../../app/app.ts";
import { useStored, useTranslator } from "../../../../app/hooks.ts";
import { useWaitingRun } from "../../../../app/runs.ts";
import { today } from "../../../../game/daily.ts";
import { ICONS, Icon } from "../../../../ui/components/icon.tsx";
import { DAY_PREFIX, daily } from "../../definition/progress.ts";
import { type Days, daysOf, streakOf } from "./days.ts";

const CALENDAR_ICON = "M4 6h16v14H4zM4 10h16M8 3v4m8-4v4M9 15l2 2 4-4";

export function useDays(day: string): { days: Days; streak: number } {
  const { runs } = useApp();
  const [progress, waiting] =
    useStored(() => Promise.all([runs.progress(DAY_PREFIX), runs.waiting()]), []) ?? [];
  const days = daysOf(progress ?? new Map());
  return {
    days,
    streak: streakOf(
      days,
      day,
      waiting?.map(({ category }) => String(category.day)),
    ),
  };
}

/** Home's way to the daily challenge. */
export function DailyStrip(): VNode {
  const { t } = useTranslator();
  const day = today();
  const { days, streak } = useDays(day);
  const standing = t("daily.standing", { best: days.get(day) ?? 0, streak });
  const waiting = useWaitingRun(daily.path);
  const unfinished = waiting && t("daily.unfinished", { score: waiting.score });
  return (
    <a class="card strip" href="#/daily">
      <Icon path={CALENDAR_ICON} />
      <span>
        <b>{t("snake.daily")}</b>{" "}
        <small>{unfinished ?? (streak > 0 ? standing : t("daily.invitation"))}</small>
      </span>
      <Icon path={ICONS.next} />
    </a>
  );
}
