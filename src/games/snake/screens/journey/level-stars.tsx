import type { VNode } from "preact";
import { useTranslator } from "../../../../app/hooks.ts";
import type { LevelProps } from "../../../../game/levels.ts";
import { isSlowPace } from "../../rules/choices.ts";
import { starsInHand } from "../../rules/journey/goal.ts";
import { isBossLevel } from "../../rules/journey/plan.ts";
import type { SnakeState } from "../../rules/state.ts";
import { GoalStar } from "./goal-star.tsx";
import { spentOn } from "./star-goals.ts";
import "./level-stars.css";

/** The three stars, each lit while the run has it in hand. */
export function LevelStars({ state: now }: LevelProps<SnakeState>): VNode | null {
  const { t, direction } = useTranslator();
  const state = now();
  const { level, config } = state;
  if (!level) return null;
  const [, golden, par] = starsInHand(state);
  const [spent, allowed] = spentOn(level);
  return (
    <ul class="chip level-stars" dir={direction}>
      <li>
        <GoalStar isEarned={state.pieces.some(({ isOpen }) => isOpen)} />
        {t(isBossLevel(level.number) ? "journey.boss" : "journey.exit")}
      </li>
      {isSlowPace(config) ? (
        <li>{t("journey.slowPace")}</li>
      ) : (
        <>
          <li>
            <GoalStar isEarned={golden} />
            {t("journey.gold")}
          </li>
          <li>
            <GoalStar isEarned={par} />
            {`${spent}/${allowed}`}
          </li>
        </>
      )}
    </ul>
  );
}
