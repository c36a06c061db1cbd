// How the Journey is laid out. It has no level's data, so that Home can use it.

export const LEVELS_PER_WORLD = 10;
const WORLD_COUNT = 6;
export const LEVEL_COUNT = WORLD_COUNT * LEVELS_PER_WORLD;

/** Levels count from 1, and worlds from 0. */
export function worldOfLevel(level: number): number {
  return Math.floor((level - 1) / LEVELS_PER_WORLD);
}

export function isPuzzle(level: number): boolean {
  return [4, 8].includes(level % LEVELS_PER_WORLD);
}

export function isBossLevel(level: number): boolean {
  return level % LEVELS_PER_WORLD === 0;
}

export function countStars(stars: readonly boolean[]): number {
  return stars.filter(Boolean).length;
}
