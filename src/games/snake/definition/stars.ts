import { type BuiltInMaze, MAZES } from "../rules/mazes.ts";
import type { SnakeState } from "../rules/state.ts";
import { earned, mazeKey } from "./progress.ts";

const TARGETS = new Map(MAZES.map(({ maze, stars }) => [mazeKey(maze), stars]));

/** The scores that earn stars under a key of the player's progress. A built-in grid has them under any title. */
export function targetsOf(key: string): BuiltInMaze["stars"] | undefined {
  return TARGETS.get(key);
}

export function starsAt(targets: BuiltInMaze["stars"], score: number): number {
  return targets.filter((target) => score >= target).length;
}

/** Whether the fruit that has just been eaten took the score to a star's target. */
export function fruitEarnedStar(state: SnakeState): boolean {
  return Object.entries(earned(state, undefined)).some(([key, score]) => {
    const targets = targetsOf(key);
    return targets && starsAt(targets, score) > starsAt(targets, score - state.mode.points);
  });
}
