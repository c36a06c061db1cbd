import { type Cell, neighbour } from "./grid.ts";
import { growFruit, growPoison } from "./items.ts";
import { addHead, facing, headOf, type Snake, tailOf } from "./snake.ts";
import { BODY, FREE, FRUIT, type SnakeEvent, type SnakeState } from "./state.ts";

const FRUIT_POINTS = 10;

/** The cell that the next step enters, or `null` if that step is fatal. */
export function nextCell(state: SnakeState, snake: Snake): Cell | null {
  const cell = neighbour(state, headOf(snake), facing(snake));
  if (cell === null) return null;
  const held = state.holds[cell];
  return held === FREE || held === FRUIT || cell === tailOf(snake) ? cell : null;
}

function eat(state: SnakeState, cell: Cell): SnakeEvent[] {
  state.score += FRUIT_POINTS;
  state.fruit.splice(state.fruit.indexOf(cell), 1);
  growFruit(state);
  growPoison(state);
  if (state.fruit.length > 0) return [{ type: "ate", cell }];
  state.outcome = "won";
  return [{ type: "ate", cell }, { type: "won" }];
}

export function step(state: SnakeState): SnakeEvent[] {
  const [snake] = state.snakes;
  const cell = nextCell(state, snake);
  state.slowestSpeed = Math.min(state.slowestSpeed, state.speed);
  snake.heading = snake.turns.shift() ?? snake.heading;
  snake.formerTail = tailOf(snake);
  if (cell === null) {
    state.outcome = "lost";
    return [{ type: "crashed" }];
  }
  const eats = state.holds[cell] === FRUIT;
  if (!eats) {
    state.holds[snake.formerTail] = FREE;
    snake.length -= 1;
  }
  addHead(snake, cell);
  state.holds[cell] = BODY;
  return eats ? eat(state, cell) : [];
}
