import type { Progress } from "../../../../storage/progress.ts";
import { DAY_PREFIX } from "../../progress.ts";
import { addDays } from "./dates.ts";

/** The best score of each date on which the daily challenge scored. */
export type Days = ReadonlyMap<string, number>;

export function daysOf(progress: Progress): Days {
  return new Map([...progress].map(([key, score]) => [key.slice(DAY_PREFIX.length), score]));
}

/** Days in a row that scored, up to today. A day is not missed while it is today, or has a run `waiting`. */
export function streakOf(days: Days, today: string, waiting: readonly string[] = []): number {
  let streak = 0;
  for (let day = today; days.has(day) || day === today || waiting.includes(day); day = addDays(day, -1)) {
    if (days.has(day)) streak += 1;
  }
  return streak;
}
