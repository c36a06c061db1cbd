import { useMemo } from "preact/hooks";
import { useApp } from "../../../../app/app.ts";
import { useStored, useToday } from "../../../../app/hooks.ts";
import { screenOfSlot } from "../../../../app/slots.ts";
import { isDay } from "../../../../engine/days.ts";
import { DAY_PREFIX, type DailyProgress, dailyProgressOf } from "../../definition/daily-progress.ts";
import { CALENDAR_PATH } from "../../definition/paths.ts";
import { type Streak, streaksOf } from "../../definition/streak.ts";

export interface DailyStanding extends DailyProgress {
  readonly today: string;
  readonly current: Streak;
  readonly best: Streak;
  /** Until then it is that of a new player. */
  readonly isRead: boolean;
}

/** The player's days, medals and streaks, as they stand today. */
export function useDaily(): DailyStanding {
  const { runs } = useApp();
  const today = useToday();
  const stored = useStored(() => Promise.all([runs.progress(DAY_PREFIX), runs.waiting()]), []);
  return useMemo(() => {
    const [progress = new Map<string, number>(), waiting = []] = stored ?? [];
    const days = dailyProgressOf(progress);
    const open = waiting
      .filter(({ slot }) => screenOfSlot(slot) !== screenOfSlot(CALENDAR_PATH))
      .map(({ category }) => String(category.day))
      .filter(isDay);
    return { ...days, ...streaksOf(days.counted, today, open), today, isRead: stored !== undefined };
  }, [stored, today]);
}
