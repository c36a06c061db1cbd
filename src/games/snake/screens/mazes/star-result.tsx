import type { VNode } from "preact";
import type { Earned } from "../../../../kit/game.ts";
import { useWords } from "../../../../ui/hooks.ts";
import { nextStar, starsEarned } from "../messages.ts";
import { starsAt, targetsOf } from "./stars.ts";

export function Stars({ count }: { count: number }): VNode {
  const { t } = useWords();
  return (
    <span class="stars" role="img" aria-label={t(starsEarned(count))}>
      {"★".repeat(count).padEnd(3, "☆")}
    </span>
  );
}

/** The stars that a run earned, if it could earn any. */
export function StarResult({ earned }: { earned: Earned }): VNode | null {
  const { t, number } = useWords();
  const [key = "", score = 0] = Object.entries(earned).find(([name]) => targetsOf(name)) ?? [];
  const targets = targetsOf(key);
  if (!targets) return null;
  const next = targets.find((target) => score < target);
  return (
    <p>
      <Stars count={starsAt(targets, score)} /> {next && <small>{t(nextStar(number(next)))}</small>}
    </p>
  );
}
