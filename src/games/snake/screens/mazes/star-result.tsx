import type { VNode } from "preact";
import { useWords } from "../../../../ui/hooks.ts";
import type { SnakeConfig } from "../../rules/choices.ts";
import { MAZES } from "../../rules/mazes.ts";
import { nextStar, starsEarned } from "../messages.ts";

export function Stars({ count }: { count: number }): VNode {
  const { t } = useWords();
  return (
    <span class="stars" role="img" aria-label={t(starsEarned(count))}>
      {"★".repeat(count).padEnd(3, "☆")}
    </span>
  );
}

/** The stars that a run earned, if it could earn any. */
export function StarResult({ config, score }: { config: SnakeConfig; score: number }): VNode | null {
  const { t, number } = useWords();
  const targets = MAZES.find(({ maze }) => maze === config.maze)?.stars;
  if (!targets || config.mode === "duel" || config.fruit > 1 || config.twists.length > 0) return null;
  const next = targets.find((target) => score < target);
  return (
    <p>
      <Stars count={targets.filter((target) => score >= target).length} />{" "}
      {next && <small>{t(nextStar(number(next)))}</small>}
    </p>
  );
}
