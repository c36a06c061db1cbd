import type { VNode } from "preact";
import { useTranslator } from "../../../../app/hooks.ts";
import { Star } from "../mazes/stars.tsx";

/** One of a level's three stars, beside the words that say what it is for. */
export function GoalStar({ isEarned = false }: { isEarned: boolean | undefined }): VNode {
  const { t } = useTranslator();
  return (
    <span class="stars" role="img" aria-label={t(isEarned ? "journey.hasStar" : "journey.lacksStar")}>
      <Star isEarned={isEarned} />
    </span>
  );
}
