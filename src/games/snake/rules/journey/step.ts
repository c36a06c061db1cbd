import { type Direction, OPPOSITE } from "../../../../engine/direction.ts";
import { piecesOf } from "../board.ts";
import { isSlowPace } from "../choices.ts";
import { headOf } from "../snake.ts";
import { acted, type Emit, type LevelRun, type SnakeEvent, type SnakeState } from "../state.ts";
import { steer } from "../steering.ts";
import { step } from "../step.ts";
import { removeBoss, steerBoss } from "./boss-moves.ts";
import { BOSSES } from "./bosses.ts";
import { copyOf } from "./copy.ts";
import { resetStuckCrates, serveFruit } from "./fruit.ts";
import { goalOf, progressOf } from "./goal.ts";
import { levelOf } from "./layout.ts";
import { isPuzzle } from "./plan.ts";

/** For finishing. At full pace each move that is left of twice par adds more, so the best score is that of the best run. */
const FINISH_POINTS = 100;
const POINTS_PER_MOVE = { realTime: 1, puzzle: 10 };

function finish(state: SnakeState, { number, moves }: LevelRun, emit: Emit): void {
  const spare = isSlowPace(state.config) ? 0 : Math.max(0, 2 * levelOf(number).par - moves);
  state.score += FINISH_POINTS + spare * POINTS_PER_MOVE[isPuzzle(number) ? "puzzle" : "realTime"];
  state.outcome = "won";
  emit({ type: "won" });
}

/** Opens the exit once the goal is reached, and wins the level once a head is in it. */
function updateExit(state: SnakeState, run: LevelRun, emit: Emit): void {
  for (const exit of piecesOf(state, "exit")) {
    if (progressOf(state, run) < goalOf(run.number)) return;
    if (!exit.isOpen) {
      exit.isOpen = true;
      removeBoss(state, emit);
      emit(acted("open", exit.cell));
    }
    if (state.snakes.some((snake) => headOf(snake) === exit.cell)) finish(state, run, emit);
  }
}

/** The halo goes only when the head is clear of the body that it let the snake pass over. */
function updateHalo(state: SnakeState, { number }: LevelRun, emit: Emit): void {
  const head = headOf(state.snakes[0]);
  if (!state.spared || state.eaten < (levelOf(number).halo ?? 0) || state.bodies[head] !== 1) return;
  state.spared = false;
  emit(acted("loseHalo", head));
}

export function stepLevel(state: SnakeState, run: LevelRun): SnakeEvent[] {
  if (!run.isMoving) return [];
  const { boss: name } = levelOf(run.number);
  const [player, boss] = state.snakes;
  const contest = name && boss && BOSSES[name];
  if (contest) steerBoss(state, run, boss, contest);
  if (!isPuzzle(run.number)) run.moves += 1;
  const events = step(state);
  const emit: Emit = (event) => events.push(event);
  if (state.outcome !== null) return events;
  if (isPuzzle(run.number)) run.isMoving = player.forced !== null;
  else resetStuckCrates(state, emit);
  if (contest) contest.judge({ state, run, boss, events, emit });
  serveFruit(state, run, emit);
  updateHalo(state, run, emit);
  updateExit(state, run, emit);
  if (contest && run.losses >= (contest.mostLosses ?? Infinity) && state.snakes.includes(boss)) {
    state.outcome = "lost";
    emit({ type: "crashed", seat: 0 });
  }
  return events;
}

function beginMove(state: SnakeState, run: LevelRun, way: Direction): void {
  steer(state, way, 0);
  run.isMoving = true;
  run.moves += 1;
}

/** A puzzle's state after a move and any slide, or nothing if the move is backwards or fatal. */
export function afterMove(state: SnakeState, way: Direction): SnakeState | undefined {
  const next = copyOf(state);
  const { level } = next;
  if (!level || level.isMoving || way === OPPOSITE[state.snakes[0].heading]) return undefined;
  beginMove(next, level, way);
  // Currents that run in a ring would carry a snake for ever.
  for (let steps = 0; level.isMoving && next.outcome === null; steps++) {
    if (steps > 2 * state.holds.length) return undefined;
    next.tick += 1;
    stepLevel(next, level);
  }
  return next.outcome === "lost" ? undefined : next;
}

/** Any direction sets a level going. In a puzzle each one is a move, and one that would be fatal is refused. */
export function steerInLevel(state: SnakeState, run: LevelRun, way: Direction): boolean {
  if (isPuzzle(run.number)) {
    const isLegal = afterMove(state, way) !== undefined;
    if (isLegal) beginMove(state, run, way);
    return isLegal;
  }
  const starts = !run.isMoving;
  run.isMoving = true;
  return steer(state, way, 0) || starts;
}
