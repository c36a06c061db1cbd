import type { VNode } from "preact";
import { useTranslator } from "../../../../app/hooks.ts";
import type { Earned } from "../../../../game/game.ts";
import { mazeKey } from "../../definition/progress.ts";
import { type BuiltInMaze, MAZES } from "../../rules/mazes.ts";
import "./stars.css";

export function Stars({ count }: { count: number }): VNode {
  const { t } = useTranslator();
  return (
    <span class="stars" role="img" aria-label={t("snake.starsEarned", { stars: count })}>
      {"★".repeat(count).padEnd(3, "☆")}
    </span>
  );
}

/** The stars that a run earned, if it could earn any. */
export function StarResult({ earned }: { earned: Earned }): VNode | null {
  const { t } = useTranslator();
  const [key = "", score = 0] = Object.entries(earned).find(([name]) => targetsOf(name)) ?? [];
  const targets = targetsOf(key);
  if (!targets) return null;
  const next = targets.find((target) => score < target);
  return (
    <p>
      <Stars count={starsAt(targets, score)} />{" "}
      {next && <small>{t("snake.nextStar", { score: next })}</small>}
    </p>
  );
}

const TARGETS = new Map(MAZES.map(({ maze, stars }) => [mazeKey(maze), stars]));

/** The scores that earn stars under a key of the player's progress. A built-in grid has them under any title. */
export function targetsOf(key: string): BuiltInMaze["stars"] | undefined {
  return TARGETS.get(key);
}

export function starsAt(targets: BuiltInMaze["stars"], score: number): number {
  return targets.filter((target) => score >= target).length;
}
