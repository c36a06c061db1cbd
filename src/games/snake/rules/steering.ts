import type { Direction } from "../../../engine/direction.ts";
import { queueTurn } from "./snake.ts";
import type { SnakeState } from "./state.ts";
import { twistsOf } from "./twists/index.ts";

/** Returns whether it changed the seat's waiting turns. */
export function steer(state: SnakeState, name: Direction | "drop-turns", seat: number): boolean {
  const snake = seat < state.mode.seats && state.snakes[seat];
  if (!snake) return false;
  const changed =
    name === "drop-turns" ? snake.turns.splice(0).length > 0 : !snake.crash && queueTurn(snake, name);
  for (const twist of twistsOf(state.mode)) twist.steered?.(state);
  return changed;
}
