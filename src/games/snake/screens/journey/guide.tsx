import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useTranslator } from "../../../../app/hooks.ts";
import { type Direction, SIDEWAYS } from "../../../../engine/direction.ts";
import type { LevelProps } from "../../../../game/levels.ts";
import { levelWords } from "../../definition/level-words.ts";
import { obstacleAt } from "../../rules/entry.ts";
import { neighbour } from "../../rules/grid.ts";
import { playerLane } from "../../rules/journey/boss-moves.ts";
import { isPuzzle } from "../../rules/journey/plan.ts";
import { PIECES } from "../../rules/pieces/index.ts";
import { cellsOf, headOf } from "../../rules/snake.ts";
import type { SnakeState } from "../../rules/state.ts";
import { Coach } from "./coach.tsx";
import { PuzzleReader } from "./puzzle-reader.tsx";
import "./guide.css";

/** About how many rows the briefing covers. */
const BRIEFING_ROWS = 3;

/** The first of the rows that have the least to look at. */
function quietestRow(state: SnakeState): number {
  const { width, height, snakes, fruit, pieces } = state;
  const things = [...fruit, ...pieces.filter(({ kind }) => !PIECES[kind].forces)].map(({ cell }) => cell);
  // A snake counts twice over.
  const rows = [
    ...things,
    ...playerLane(state, 4),
    ...snakes.flatMap((snake) => [...cellsOf(snake), ...cellsOf(snake)]),
  ].map((cell) => Math.floor(cell / width));
  const covered = Array.from(
    { length: height - BRIEFING_ROWS + 1 },
    (_, top) => rows.filter((row) => row >= top && row < top + BRIEFING_ROWS).length,
  );
  return covered.indexOf(Math.min(...covered));
}

/** A level's name and idea. It goes with the first direction, with a tap, or after a while. A puzzle has room above its board. */
function Briefing({ state, level }: { state: SnakeState; level: number }): VNode | null {
  const [isGone, setGone] = useState(false);
  const { t, direction } = useTranslator();
  const { label, name, idea } = levelWords(level);
  const place = isPuzzle(level)
    ? {}
    : { position: "absolute", top: `${(100 * quietestRow(state)) / state.height}%` };
  if (isGone) return null;
  return (
    <p
      class="briefing"
      dir={direction}
      style={place}
      role="alert"
      onPointerUp={() => setGone(true)}
      onAnimationEnd={() => setGone(true)}
    >
      <small>{t(label)}</small> <b>{t(name)}</b> <span>{t(idea)}</span>
    </p>
  );
}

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
      {state.tick === 0 && !level.isMoving && <Briefing state={state} level={level.number} />}
      {isInDeadEnd(state) && <p class="dead-end">{t("journey.backOut")}</p>}
      {isPuzzle(level.number) ? <PuzzleReader state={now} isPaused={isPaused} /> : <Coach state={state} />}
    </>
  );
}
