import type { Snake } from "../snake.ts";
import type { SnakeState } from "../state.ts";

function copySnake(snake: Snake): Snake {
  return { ...snake, ring: snake.ring.slice(), turns: [...snake.turns] };
}

/** A level's state, to try steps on. What a step only ever replaces, and never changes, is shared. */
export function copyOf(state: SnakeState): SnakeState {
  const [first, ...others] = state.snakes;
  const pieces = state.pieces.map((piece) => ({ ...piece }));
  const pieceAt = state.pieceAt.slice();
  for (const piece of pieces) pieceAt[piece.cell] = piece;
  return {
    ...state,
    pieces,
    pieceAt,
    holds: state.holds.slice(),
    bodies: state.bodies.slice(),
    snakes: [copySnake(first), ...others.map(copySnake)],
    fruit: state.fruit.map((fruit) => ({ ...fruit })),
    extras: [...state.extras],
    random: { ...state.random },
    memory: { ...state.memory },
    splits: [...state.splits],
    level: state.level && { ...state.level },
  };
}
