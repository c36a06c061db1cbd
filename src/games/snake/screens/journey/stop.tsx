import type { VNode } from "preact";
import { useTranslator } from "../../../../app/hooks.ts";
import { Art } from "../../../../ui/components/art.tsx";
import { Icon } from "../../../../ui/components/icon.tsx";
import { stopOf } from "../../art/trail.ts";
import type { JourneyProgress } from "../../definition/journey-progress.ts";
import { mascot } from "../../definition/menu-art.ts";
import { countStars, isBossLevel, isPuzzle } from "../../rules/journey/plan.ts";
import { Star } from "../mazes/stars.tsx";
import "./stop.css";

const EMBLEMS = {
  puzzle: "M4 8h5a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v5H4v-5a2.5 2.5 0 1 0 0-4z",
  boss: "M4 19L3 7l5.5 5L12 5l3.5 7L21 7l-1 12z",
} as const;

function kindOf(level: number): "boss" | "puzzle" | "plain" {
  if (isBossLevel(level)) return "boss";
  return isPuzzle(level) ? "puzzle" : "plain";
}

interface Props {
  readonly level: number;
  readonly journey: JourneyProgress;
  readonly isSelected: boolean;
  readonly onSelect: (byPointer: boolean) => void;
}

/** A level's place on the trail. */
export function Stop({ level, journey, isSelected, onSelect }: Props): VNode {
  const { t, number } = useTranslator();
  const [sway, top] = stopOf(level);
  const [kind, stars, isCurrent] = [kindOf(level), journey.starsOf(level), level === journey.current];
  const [isFinished] = stars;
  const unfinished = journey.isOpen(level) ? "open" : "locked";
  const state = isFinished ? "finished" : unfinished;
  return (
    <li class={`stop ${kind} ${state}`} style={{ "--sway": sway, top: `${top}px` }}>
      <button
        type="button"
        class="button"
        disabled={state === "locked"}
        aria-label={t("map.stop", {
          level,
          stop: kind === "plain" ? "other" : kind,
          state: isFinished ? "other" : unfinished,
          stars: countStars(stars),
        })}
        aria-current={isCurrent ? "step" : undefined}
        aria-pressed={state === "locked" ? undefined : isSelected}
        onClick={({ detail }) => onSelect(detail > 0)}
      >
        {number(level)}
        {kind !== "plain" && <Icon path={EMBLEMS[kind]} filled />}
      </button>
      {isCurrent && (
        <span class="traveller">
          <Art load={mascot.cheering} />
        </span>
      )}
      {isFinished && (
        <span class="stars">
          {stars.map((isEarned, index) => (
            <Star key={index} isEarned={isEarned} />
          ))}
        </span>
      )}
    </li>
  );
}
