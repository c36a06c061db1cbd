import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useReading, useTranslator } from "../../../../app/hooks.ts";
import type { LevelProps } from "../../../../game/levels.ts";
import { levelWords } from "../../definition/level-words.ts";
import type { SnakeState } from "../../rules/state.ts";
import "./briefing.css";

function levelAhead({ level, tick }: SnakeState): number | null {
  return level && tick === 0 && !level.isMoving ? level.number : null;
}

/** A level's name and idea. It goes with the first direction, with a tap, or after a while. */
export function Briefing({ state }: LevelProps<SnakeState>): VNode | null {
  const [isGone, setGone] = useState(false);
  const { t, direction } = useTranslator();
  const level = useReading(() => levelAhead(state()), state);
  if (isGone || level === null) return null;
  const { label, name, idea } = levelWords(level);
  return (
    <p
      class="briefing"
      dir={direction}
      role="alert"
      onPointerUp={() => setGone(true)}
      onAnimationEnd={() => setGone(true)}
    >
      <small>{t(label)}</small> <b>{t(name)}</b> <span>{t(idea)}</span>
    </p>
  );
}
