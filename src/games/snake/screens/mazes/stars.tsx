import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../../../../app/app.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import type { Earned } from "../../../../game/game.ts";
import { targetsOf } from "../../definition/progress.ts";
import { starsAt } from "../../rules/stars.ts";
import "./stars.css";

const STAR = "M0-38L14-16L39-9L22 11L24 37L0 27L-24 37L-22 11L-39-9L-14-16Z";

/** It goes in an element of the class `stars`. */
export function Star({ isEarned }: { isEarned: boolean }): VNode {
  return (
    <svg class={isEarned ? "earned" : ""} viewBox="-50 -50 100 100" aria-hidden="true">
      <path d={STAR} />
      <path d={STAR} class="gleam" transform="scale(0.6)" />
    </svg>
  );
}

/** The first `count` of three are earned, unless `earned` says which. */
export function Stars({ count, earned }: { count: number; earned?: readonly boolean[] }): VNode {
  const { t } = useTranslator();
  return (
    <span class="stars" role="img" aria-label={t("snake.starsEarned", { stars: count })}>
      {[1, 2, 3].map((star) => (
        <Star key={star} isEarned={earned?.[star - 1] ?? star <= count} />
      ))}
    </span>
  );
}

/** The stars that a run earned, if it could earn any. */
export function StarResult({ earned }: { earned: Earned }): VNode | null {
  const { t } = useTranslator();
  const [key = "", score = 0] = Object.entries(earned).find(([name]) => targetsOf(name)) ?? [];
  const targets = targetsOf(key);
  const count = targets ? starsAt(targets, score) : 0;
  const { session } = useApp();
  useLayoutEffect(() => void (count > 0 && session.peek()?.emit({ type: "stars", count })), []);
  if (!targets) return null;
  const next = targets.find((target) => score < target);
  return (
    <p class="star-result">
      <Stars count={count} /> {next && <small>{t("snake.nextStar", { score: next })}</small>}
    </p>
  );
}
