import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../../../../app/app.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import type { LevelProps } from "../../../../game/levels.ts";
import { Meter } from "../../../../ui/components/meter.tsx";
import { goalOf, progressOf, starsEarned } from "../../rules/journey/goal.ts";
import { countStars } from "../../rules/journey/plan.ts";
import type { SnakeState } from "../../rules/state.ts";
import { Stars } from "../mazes/stars.tsx";
import { GoalStar } from "./goal-star.tsx";
import { OpenedWorld } from "./opened-world.tsx";
import { spentOn, starGoals } from "./star-goals.ts";
import "./report.css";

/** The stars of a win, landing one by one, each with what it was for. For a failure, how far the run came. */
export function Report({ state: now }: LevelProps<SnakeState>): VNode | null {
  const { t } = useTranslator();
  const { session } = useApp();
  const state = now();
  const { level } = state;
  const earned = starsEarned(state);
  const count = countStars(earned);
  useLayoutEffect(() => void (count > 0 && session.peek()?.emit({ type: "stars", count })), []);
  if (!level) return null;
  const most = goalOf(level.number);
  if (count === 0)
    return <Meter label={t("journey.goal")} value={progressOf(state, level)} most={most} class="so-far" />;
  const [spent] = spentOn(level);
  const figures = [t("journey.done"), t(earned[1] ? "journey.found" : "journey.missed"), spent];
  return (
    <>
      <p class="star-result">
        <Stars count={count} earned={earned} />
      </p>
      <ul class="star-report">
        {starGoals(level.number).map((goal, index) => (
          <li key={t(goal)}>
            <b>
              <GoalStar isEarned={earned[index]} />
              {figures[index]}
            </b>{" "}
            <small>{t(goal)}</small>
          </li>
        ))}
      </ul>
      <OpenedWorld level={level.number} />
    </>
  );
}
