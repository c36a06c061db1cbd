import type { LevelStars } from "../rules/journey/goal.ts";
import { countStars, LEVEL_COUNT, worldOfLevel } from "../rules/journey/plan.ts";

/** `level:N` is a level's best score, and `level:N:golden` and `level:N:par` are its other stars. */
export const LEVEL_PREFIX = "level:";

/** So many unfinished levels are open, counting from the first. */
const OPEN_AHEAD = 2;
export const LEVEL_NUMBERS = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1);

export interface JourneyProgress {
  starsOf(level: number): LevelStars;
  /** The best score of a run that finished it, or 0. */
  bestOf(level: number): number;
  isOpen(level: number): boolean;
  /** Where the player is: the first unfinished level after the last finished one, or else before it, or else the last. */
  readonly current: number;
  readonly stars: number;
  /** How many worlds have an open level. */
  readonly worldsReached: number;
}

/** What a run that has finished a level adds to the player's progress. */
export function earnedInLevel(
  level: number,
  score: number,
  [, golden, par]: LevelStars,
): Record<string, number> {
  const key = LEVEL_PREFIX + level;
  return { [key]: score, ...(golden && { [`${key}:golden`]: 1 }), ...(par && { [`${key}:par`]: 1 }) };
}

export function journeyOf(progress: ReadonlyMap<string, number>): JourneyProgress {
  const has = (level: number, star = ""): boolean => progress.has(LEVEL_PREFIX + level + star);
  const starsOf = (level: number): LevelStars => [has(level), has(level, ":golden"), has(level, ":par")];
  const unfinished = LEVEL_NUMBERS.filter((level) => !has(level));
  const isOpen = (level: number): boolean =>
    has(level) || has(level - 1) || unfinished.indexOf(level) < OPEN_AHEAD;
  const furthest = LEVEL_NUMBERS.findLast((level) => has(level)) ?? 0;
  return {
    starsOf,
    bestOf: (level) => progress.get(LEVEL_PREFIX + level) ?? 0,
    isOpen,
    current: unfinished.find((level) => level > furthest) ?? unfinished[0] ?? LEVEL_COUNT,
    stars: LEVEL_NUMBERS.reduce((sum, level) => sum + countStars(starsOf(level)), 0),
    worldsReached: worldOfLevel(LEVEL_NUMBERS.findLast(isOpen) ?? 1) + 1,
  };
}
