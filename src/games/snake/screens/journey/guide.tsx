import type { VNode } from "preact";
import { useTranslator } from "../../../../app/hooks.ts";
import { type Direction, SIDEWAYS } from "../../../../engine/direction.ts";
import type { LevelProps } from "../../../../game/levels.ts";
import { obstacleAt } from "../../rules/entry.ts";
import { neighbour } from "../../rules/grid.ts";
import { isPuzzle } from "../../rules/journey/plan.ts";
import { headOf } from "../../rules/snake.ts";
import type { SnakeState } from "../../rules/state.ts";
import { Coach } from "./coach.tsx";
import { PuzzleReader } from "./puzzle-reader.tsx";
import "./guide.css";

/** A halo keeps a snake alive there, and it would seem to hang. */
function isInDeadEnd(state: SnakeState): boolean {
  const [snake] = state.snakes;
  const isShut = (way: Direction): boolean => {
    const cell = neighbour(state, headOf(snake), way);
    return cell === null || obstacleAt(state, cell, way) !== null;
  };
  return (
    state.spared && snake.formerTail === null && [snake.heading, ...SIDEWAYS[snake.heading]].every(isShut)
  );
}

/** What lies over a level's field. */
export function Guide({
  state: now,
  isPaused,
}: LevelProps<SnakeState> & { isPaused: boolean }): VNode | null {
  const { t } = useTranslator();
  const state = now();
  const { level } = state;
  if (!level || state.outcome !== null) return null;
  return (
    <>
      {isInDeadEnd(state) && <p class="dead-end">{t("journey.backOut")}</p>}
      {isPuzzle(level.number) ? <PuzzleReader state={now} isPaused={isPaused} /> : <Coach state={state} />}
    </>
  );
}
