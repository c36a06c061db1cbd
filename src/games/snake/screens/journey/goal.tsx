import type { VNode } from "preact";
import { useLoaded, useTranslator } from "../../../../app/hooks.ts";
import type { LevelProps } from "../../../../game/levels.ts";
import { Meter } from "../../../../ui/components/meter.tsx";
import { Picture } from "../../../../ui/components/picture.tsx";
import { levelWords } from "../../definition/level-words.ts";
import { BOSSES } from "../../rules/journey/bosses.ts";
import { goalOf, progressOf } from "../../rules/journey/goal.ts";
import { levelOf } from "../../rules/journey/layout.ts";
import type { SnakeState } from "../../rules/state.ts";
import "./goal.css";

/** How near the exit is to opening and, in a boss's contest, how near the boss is to winning. */
export function Goal({ state: now, look }: LevelProps<SnakeState>): VNode | null {
  const { t } = useTranslator();
  const state = now();
  const { level } = state;
  const icons = useLoaded(() => import("../../view/goal-icons.ts").catch(() => undefined), []);
  if (!level) return null;
  const { boss } = levelOf(level.number);
  const { mostLosses, countsFruit = !boss } = boss ? BOSSES[boss] : {};
  const most = goalOf(level.number);
  const value = progressOf(state, level);
  const subject = value === most ? "exit" : boss && !countsFruit ? boss : "fruit";
  const iconOf = (shown: typeof subject): VNode => (
    <span class="goal-icon">{icons && <Picture picture={icons.goalIcon(shown)} look={look} />}</span>
  );
  return (
    <div class="chip goal">
      {iconOf(subject)}
      <Meter label={t("journey.goal")} value={value} most={most} />
      {boss && mostLosses && value < most && (
        <>
          {iconOf(boss)}
          <Meter
            label={t(levelWords(level.number).name)}
            value={level.losses}
            most={mostLosses}
            class="boss"
          />
        </>
      )}
    </div>
  );
}
