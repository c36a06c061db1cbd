import { neighbour } from "./grid.ts";
import { cellsOf, headOf, type Snake } from "./snake.ts";
import { POISON, type SnakeState, WALL } from "./state.ts";

export type CrashCause = "edge" | "wall" | "poison" | "self" | "rival" | "lemon";

/** What the one crashed snake ran into. It lies in the cell ahead of the head, except for a lemon, which is eaten. */
export function crashCause(state: SnakeState, snake: Snake): CrashCause {
  // Nothing else lets a snake take the step that kills it.
  if (snake.formerTail !== null) return "lemon";
  const cell = neighbour(state, headOf(snake), snake.heading);
  if (cell === null) return "edge";
  if (state.holds[cell] === WALL) return "wall";
  if (state.holds[cell] === POISON) return "poison";
  return cellsOf(snake).includes(cell) ? "self" : "rival";
}
