import { mazeKey } from "../../progress.ts";
import { type BuiltInMaze, MAZES } from "../../rules/mazes.ts";

const TARGETS = new Map(MAZES.map(({ maze, stars }) => [mazeKey(maze), stars]));

/** The scores that earn stars under a key of the player's progress. A built-in grid has them under any title. */
export function targetsOf(key: string): BuiltInMaze["stars"] | undefined {
  return TARGETS.get(key);
}

export function starsAt(targets: BuiltInMaze["stars"], score: number): number {
  return targets.filter((target) => score >= target).length;
}
