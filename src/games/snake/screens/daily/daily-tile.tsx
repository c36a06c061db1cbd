import type { VNode } from "preact";
import { useApp } from "../../../../app/app.ts";
import { useStored, useTranslator } from "../../../../app/hooks.ts";
import { useWaitingRun } from "../../../../app/runs.ts";
import { today } from "../../../../game/daily.ts";
import { LinkTile } from "../../../../ui/components/tile.tsx";
import { DAILY_PATH, DAY_PREFIX } from "../../definition/progress-keys.ts";
import { DAILY_PICTURE } from "../../definition/tiles.ts";
import { type Days, daysOf, streakOf } from "./days.ts";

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
export function DailyTile(): VNode {
  const { t } = useTranslator();
  const day = today();
  const { days, streak } = useDays(day);
  const waiting = useWaitingRun(DAILY_PATH);
  const standing =
    streak > 0 ? t("daily.standing", { best: days.get(day) ?? 0, streak }) : t("daily.invitation");
  const played = days.has(day) ? t("daily.streakOf", { streak }) : t("daily.new");
  return (
    <LinkTile
      href="#/daily"
      title={t("daily.tile")}
      note={waiting ? t("daily.unfinished", { score: waiting.score }) : standing}
      picture={DAILY_PICTURE}
    >
      <span class="badge">{waiting ? t("daily.waiting") : played}</span>
    </LinkTile>
  );
}
