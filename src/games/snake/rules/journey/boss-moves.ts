import { OPPOSITE, SIDEWAYS } from "../../../../engine/direction.ts";
import { FREE, FRUIT, isWallOrPoison } from "../board.ts";
import { obstacleAt } from "../entry.ts";
import { type Cell, cellsAhead, neighbour, neighbours, wayBetween } from "../grid.ts";
import type { Start } from "../layout.ts";
import { PIECES } from "../pieces/index.ts";
import { cellsOf, createSnake, facing, headOf, type Snake, segment, shorten, swapEnds } from "../snake.ts";
import type { Emit, LevelRun, SnakeState } from "../state.ts";
import type { Boss } from "./boss.ts";

const FAR = 255;
/** A boss keeps out of so many cells straight ahead of the player, so that it never cuts in too late to be dodged. */
const COURTESY = 2;

export function bossCells(state: SnakeState, { head, heading }: Start, length: number): Cell[] {
  const cells = [head];
  while (cells.length < length) cells.push(neighbour(state, cells.at(-1) ?? head, OPPOSITE[heading]) ?? head);
  return cells;
}

/** Takes the place of any boss that is there. */
export function placeBoss(state: SnakeState, start: Start, length: number): void {
  const [player, old] = state.snakes;
  if (old) shorten(old, state.bodies, 0);
  const cells = bossCells(state, start, length);
  for (const cell of cells) state.bodies[cell] = 1;
  state.snakes = [player, { ...createSnake(cells, start.heading), isBoss: true }];
}

export function removeBoss(state: SnakeState, emit: Emit): void {
  const [player, boss] = state.snakes;
  if (!boss?.isBoss) return;
  emit({ type: "cut", seat: 1, cells: shorten(boss, state.bodies, 0), points: 0 });
  state.snakes = [player];
}

export function isDazed({ moves, dazedUntil }: LevelRun): boolean {
  return moves < dazedUntil;
}

export function turnRound(state: SnakeState, boss: Snake): void {
  swapEnds(boss);
  boss.heading = wayBetween(state, segment(boss, 1), headOf(boss)) ?? boss.heading;
  boss.forced = null;
  boss.formerTail = null;
}

/** The steps to each cell from the nearest of some, round walls and whatever else is `blocked`. */
export function stepsFrom(
  state: SnakeState,
  from: readonly Cell[],
  blocked: (cell: Cell) => boolean,
): Uint8Array {
  const steps = new Uint8Array(state.holds.length).fill(FAR);
  const cells = [...from];
  for (const cell of from) steps[cell] = 0;
  for (const cell of cells) {
    for (const next of neighbours(state, cell)) {
      if (steps[next] !== FAR || isWallOrPoison(state, next) || blocked(next)) continue;
      steps[next] = (steps[cell] ?? 0) + 1;
      cells.push(next);
    }
  }
  return steps;
}

export function countReached(steps: Uint8Array): number {
  return steps.filter((count) => count !== FAR).length;
}

/** The cells that the player is about to enter. */
export function playerLane(state: SnakeState, length: number): Cell[] {
  const [player] = state.snakes;
  return cellsAhead(state, headOf(player), facing(player), length);
}

/** Gives the boss its way for the coming step, or has it rest. One that has nowhere to go turns round. */
export function steerBoss(
  state: SnakeState,
  run: LevelRun,
  boss: Snake,
  { targets, flees, eats, stride, restsWhenDazed = false }: Boss,
): void {
  const [steps, every] = stride;
  boss.rests = isDazed(run) ? restsWhenDazed : run.moves % every >= steps && !boss.forced;
  boss.turns.length = 0;
  if (boss.rests) return;
  const isTaken = (cell: Cell): boolean => {
    const piece = state.pieceAt[cell];
    const isFood = state.holds[cell] !== FREE && !(eats && state.holds[cell] === FRUIT);
    return state.bodies[cell] !== 0 || isFood || (piece ? !PIECES[piece.kind].forces : false);
  };
  const open = (boss.forced ? [boss.forced] : [boss.heading, ...SIDEWAYS[boss.heading]]).flatMap((way) => {
    const cell = neighbour(state, headOf(boss), way);
    return cell === null || obstacleAt(state, cell, way) || isTaken(cell) ? [] : [{ way, cell }];
  });
  const lane = playerLane(state, COURTESY);
  const own = new Set(cellsOf(boss));
  const distances = stepsFrom(state, targets(state), (cell) => own.has(cell));
  const cost = ({ cell }: { cell: Cell }): number => (flees ? -1 : 1) * (distances[cell] ?? FAR);
  const [best] = open
    .filter(({ cell }) => !lane.includes(cell))
    .sort((one, other) => cost(one) - cost(other));
  if (best && best.way !== boss.heading) boss.turns.push(best.way);
  boss.rests = !best;
  if (open.length === 0 && !boss.forced) turnRound(state, boss);
}
