import type { RunRecord } from "../../../../storage/records.ts";
import { gridOf } from "../../options.ts";
import type { BuiltInMaze } from "../../rules/mazes.ts";

/** Any mode and speed earns stars, but only with one fruit and no twists, since some make scoring easy. */
export function starsOf({ maze, stars }: BuiltInMaze, results: readonly RunRecord[]): number {
  const grid = gridOf(maze);
  const plain = results.filter(
    ({ category }) => category.grid === grid && category.fruit === 1 && String(category.twists) === "",
  );
  return stars.filter((target) => plain.some(({ score }) => score >= target)).length;
}
