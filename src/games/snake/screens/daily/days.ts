import { DAY_PREFIX } from "../../definition/progress-keys.ts";

/** The best score of each date on which the daily challenge scored. */
export type Days = ReadonlyMap<string, number>;

export function daysOf(progress: ReadonlyMap<string, number>): Days {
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

// A day is handled as its midnight in UTC, where every day is as long as the next.

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

export function dateFormat(language: string, options: Intl.DateTimeFormatOptions): (day: string) => string {
  const { format } = new Intl.DateTimeFormat(language, { ...options, timeZone: "UTC" });
  return (day) => format(Date.parse(day));
}
