import type { VNode } from "preact";
import { useTranslator } from "../../../../app/hooks.ts";
import type { LevelProps } from "../../../../game/levels.ts";
import { wordsOf } from "../../definition/level-words.ts";
import { pointOf } from "../../rules/grid.ts";
import { isPuzzle } from "../../rules/journey/plan.ts";
import { headOf } from "../../rules/snake.ts";
import type { SnakeState } from "../../rules/state.ts";
import { Coach } from "./coach.tsx";
import { PuzzleReader } from "./puzzle-reader.tsx";
import "./guide.css";

/** A level's name and idea. It keeps clear of the snake, and goes with the first direction or after a while. */
function Briefing({ state, level }: { state: SnakeState; level: number }): VNode {
  const { t } = useTranslator();
  const { label, name, idea } = wordsOf(level);
  const [, row] = pointOf(state, headOf(state.snakes[0]));
  const isLow = !isPuzzle(level) && row < state.height / 3;
  return (
    <p class={`briefing ${isLow ? "low" : ""}`} role="alert">
      <small>{t(label)}</small> <b>{t(name)}</b> <span>{t(idea)}</span>
    </p>
  );
}

/** What lies over a level's field. */
export function Guide({ state: now }: LevelProps<SnakeState>): VNode | null {
  const state = now();
  const { level } = state;
  if (!level || state.outcome !== null) return null;
  return (
    <>
      {state.tick === 0 && !level.isMoving && <Briefing state={state} level={level.number} />}
      {isPuzzle(level.number) ? <PuzzleReader state={state} level={level} /> : <Coach state={state} />}
    </>
  );
}
