import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../../../../app/app.ts";
import { formatDuration } from "../../../../app/format.ts";
import { useLoaded, useTranslator } from "../../../../app/hooks.ts";
import type { LevelProps } from "../../../../game/levels.ts";
import { Picture } from "../../../../ui/components/picture.tsx";
import { countStars } from "../../definition/journey-progress.ts";
import { wordsOf } from "../../definition/level-words.ts";
import { BOSSES } from "../../rules/journey/bosses.ts";
import { goalOf, progressOf, starsEarned, starsInHand } from "../../rules/journey/goal.ts";
import { levelOf } from "../../rules/journey/layout.ts";
import { isPuzzle } from "../../rules/journey/plan.ts";
import type { LevelRun, SnakeState } from "../../rules/state.ts";
import { Stars as StarRow } from "../mazes/stars.tsx";
import { GoalStar } from "./goal-star.tsx";
import { starGoals } from "./star-goals.ts";
import "./goal.css";

type Props = LevelProps<SnakeState>;

function Meter({
  label,
  value,
  most,
  class: name,
}: {
  label: string;
  value: number;
  most: number;
  class: string;
}): VNode {
  const { t } = useTranslator();
  return (
    <p class={`meter ${name}`} style={{ "--filled": value / most }}>
      <span class="unseen">{label}</span> <i />
      <b translate={false}>{t("journey.outOf", { value, most })}</b>
    </p>
  );
}

/** How near the exit is to opening and, in a boss's contest, how near the boss is to winning. */
export function Goal({ state: now, look }: Props): VNode | null {
  const { t } = useTranslator();
  const state = now();
  const { level } = state;
  const icons = useLoaded(() => import("../../view/goal-icons.ts").catch(() => undefined), []);
  if (!level) return null;
  const { boss } = levelOf(level.number);
  const { mostLosses, countsFruit = !boss } = boss ? BOSSES[boss] : {};
  const most = goalOf(level.number);
  const value = Math.min(most, progressOf(state, level));
  const subject = value === most ? "exit" : boss && !countsFruit ? boss : "fruit";
  return (
    <div class={`chip goal ${value === most ? "reached" : ""}`}>
      <span class="goal-icon">{icons && <Picture picture={icons.goalIcon(subject)} look={look} />}</span>
      <Meter label={t("journey.goal")} value={value} most={most} class="own" />
      {mostLosses && value < most && (
        <Meter label={t(wordsOf(level.number).name)} value={level.losses} most={mostLosses} class="boss" />
      )}
    </div>
  );
}

/** What a run has taken, to set against par. */
function spentOn({ number, moves }: LevelRun): [spent: string, par: string] {
  const { par, pace } = levelOf(number);
  return isPuzzle(number)
    ? [String(moves), String(par)]
    : [formatDuration(moves * pace), formatDuration(par * pace)];
}

/** The three stars, each lit while the run has it in hand. */
export function Stars({ state: now }: Props): VNode | null {
  const { t } = useTranslator();
  const state = now();
  const { level, config } = state;
  if (!level) return null;
  const [, golden, par] = starsInHand(state);
  const [spent, allowed] = spentOn(level);
  const isSlow = "pace" in config;
  const stars = [
    [state.pieces.some(({ isOpen }) => isOpen), t("journey.exit")],
    ...(isSlow
      ? []
      : ([
          [golden, t("journey.gold")],
          [par, `${spent}/${allowed}`],
        ] as const)),
  ] as const;
  return (
    <ul class="chip level-stars">
      {stars.map(([isLit, text]) => (
        <li key={text}>
          <GoalStar isEarned={isLit} />
          {text}
        </li>
      ))}
      {isSlow && <li>{t("journey.slowPace")}</li>}
    </ul>
  );
}

/** The stars of a win, landing one by one, each with what it was for. For a failure, how far the run came. */
export function Report({ state: now }: Props): VNode | null {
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
    return (
      <Meter
        label={t("journey.goal")}
        value={Math.min(most, progressOf(state, level))}
        most={most}
        class="so-far"
      />
    );
  const [spent] = spentOn(level);
  const figures = [t("journey.done"), t(earned[1] ? "journey.found" : "journey.missed"), spent];
  return (
    <>
      <p class="star-result">
        <StarRow count={count} />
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
    </>
  );
}
