import { type Cell, neighbour } from "./grid.ts";
import { facing, headOf, type Snake, tailOf } from "./snake.ts";
import { FREE, FRUIT, POISON, type SnakeState } from "./state.ts";
import { twistsOf } from "./twists/index.ts";

/** What the next step would do to one snake. */
export interface Move {
  readonly snake: Snake;
  /** The cell that its head enters, or `null` if something is in the way. */
  readonly entry: Cell | null;
  readonly fatal: boolean;
}

function aheadOf(state: SnakeState, snake: Snake): Cell | null {
  return neighbour(state, headOf(snake), facing(snake));
}

/** A tail leaves its cell on this step, unless its snake is about to eat. */
function isVacated(state: SnakeState, cell: Cell): boolean {
  return state.snakes.some(
    (snake) => tailOf(snake) === cell && state.holds[aheadOf(state, snake) ?? cell] !== FRUIT,
  );
}

/** Every snake's move is judged on the board as it is now, so that none of them goes first. */
export function nextMove(state: SnakeState, snake: Snake): Move {
  const twists = twistsOf(state.config);
  const cell = aheadOf(state, snake);
  const open =
    cell !== null &&
    (state.holds[cell] ?? FREE) < POISON &&
    (state.bodies[cell] === 0 || isVacated(state, cell) || twists.some(({ passesBodies }) => passesBodies)) &&
    state.snakes.every((other) => other === snake || aheadOf(state, other) !== cell);
  const harmed = !open || twists.some((twist) => twist.kills?.(state, snake, cell));
  return { snake, entry: open ? cell : null, fatal: harmed && !twists.some(({ spares }) => spares) };
}
