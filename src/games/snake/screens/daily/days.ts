import type { RunRecord } from "../../../../storage/records.ts";
import { addDays } from "./dates.ts";

/** The best run of each date on which the daily challenge scored. */
export type Days = ReadonlyMap<string, RunRecord>;

export function daysOf(results: readonly RunRecord[]): Days {
  const days = new Map<string, RunRecord>();
  for (const result of results) {
    const day = result.category.day?.toString();
    if (day && result.score > (days.get(day)?.score ?? 0)) days.set(day, result);
  }
  return days;
}

/** Days in a row up to today. A streak that reached yesterday lives until today is over. */
export function streakOf(days: Days, today: string): number {
  const last = days.has(today) ? today : addDays(today, -1);
  let streak = 0;
  while (days.has(addDays(last, -streak))) streak += 1;
  return streak;
}
