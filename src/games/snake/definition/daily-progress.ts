import { isDay } from "../../../engine/days.ts";
import type { Attempt } from "../../../game/daily.ts";
import type { Earned } from "../../../game/game.ts";
import { FIRST_DESIGNED_DAY } from "../rules/daily/schedule.ts";
import { medalAt } from "../rules/daily/targets.ts";
import { longestStreak } from "./streak.ts";

export const DAY_PREFIX = "day:";
/** `day:DATE` says that a day counts for the streak. With this ending, it is the score that medals go by. */
const BEST = ":best";

export interface DailyProgress {
  /** The days that count for the streak. */
  readonly counted: ReadonlySet<string>;
  /** The best score of each day's challenge that has one. */
  readonly bests: ReadonlyMap<string, number>;
  /** From 0 for none to 3 for gold. */
  medalOf(day: string): number;
}

/** The highest score of a run that has earned this. */
export function highestIn(earned: Earned, day: string): number {
  return earned[DAY_PREFIX + day + BEST] ?? 0;
}

export function earnedInDaily({ day, score, isLate, isSteered, isSuperseded }: Attempt): Earned {
  const key = DAY_PREFIX + day;
  // The version that began it had no targets, and counted any score.
  if (isSuperseded) return { [key]: score };
  const best = isSteered ? score : 0;
  return { [key + BEST]: best, ...(!isLate && medalAt(day, best) > 0 && { [key]: best }) };
}

export function dailyProgressOf(progress: ReadonlyMap<string, number>): DailyProgress {
  const counted = new Set<string>();
  const bests = new Map<string, number>();
  for (const [key, score] of progress) {
    const isBest = key.endsWith(BEST);
    const day = key.slice(DAY_PREFIX.length, isBest ? -BEST.length : undefined);
    if (!key.startsWith(DAY_PREFIX) || !isDay(day)) continue;
    if (!isBest) counted.add(day);
    // On a later day, an older version's score is that of another challenge.
    if (isBest || day < FIRST_DESIGNED_DAY) bests.set(day, Math.max(score, bests.get(day) ?? 0));
  }
  return { counted, bests, medalOf: (day) => medalAt(day, bests.get(day) ?? 0) };
}

/** How many days have at least this medal: 1 for bronze, 2 for silver, 3 for gold. */
export function dailyMedals(progress: ReadonlyMap<string, number>, least: number): number {
  const { bests, medalOf } = dailyProgressOf(progress);
  return [...bests.keys()].filter((day) => medalOf(day) >= least).length;
}

export function bestStreak(progress: ReadonlyMap<string, number>): number {
  return longestStreak(dailyProgressOf(progress).counted);
}
