import type { VNode } from "preact";
import { useTranslator } from "../../../../app/hooks.ts";
import { Star } from "../mazes/stars.tsx";
import "./star-count.css";

export const STARS_PER_LEVEL = 3;

/** The stars that have been earned, out of all that so many levels have. */
export function StarCount({ stars, levels }: { stars: number; levels: number }): VNode {
  const { t, number } = useTranslator();
  const most = levels * STARS_PER_LEVEL;
  return (
    <span class="chip star-count" role="img" aria-label={t("map.stars", { stars, most })}>
      <span class="stars">
        <Star isEarned />
      </span>
      {`${number(stars)}/${number(most)}`}
    </span>
  );
}
