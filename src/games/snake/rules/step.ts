import type { Cell } from "./grid.ts";
import { clearCell, growFruit, growPoison } from "./items.ts";
import { type Move, nextMove } from "./moves.ts";
import { endRound, rest } from "./rounds.ts";
import { addHead, dropTail, type Snake, tailOf } from "./snake.ts";
import { FRUIT, type SnakeEvent, type SnakeState } from "./state.ts";
import { TWISTS, twistsOf } from "./twists/index.ts";

/** The numbers of fruit at which the time is noted. */
export const MILESTONES = [25, 50, 100];

function eatFruit(state: SnakeState, snake: Snake): void {
  state.score += state.mode.points;
  state.eaten += 1;
  if (MILESTONES.includes(state.eaten)) state.splits.push(state.elapsedMs);
  for (const twist of twistsOf(state.config)) twist.ate?.(state, snake);
}

/** Moves the snakes together, then lets them eat. */
function moveSnakes(state: SnakeState, moves: readonly Move[]): SnakeEvent[] {
  const twists = twistsOf(state.config);
  const arrivals = moves.flatMap(({ snake, entry }, seat) => {
    if (entry === null) return [];
    const exit = twists.reduce<Cell>((cell, twist) => twist.exit?.(state, cell) ?? cell, entry);
    const extra = state.extras.find(({ cell }) => cell === entry);
    return [{ snake, seat, entry, exit, extra, eats: state.holds[entry] === FRUIT }];
  });
  for (const { snake, entry, exit, extra, eats } of arrivals) {
    if (eats) snake.formerTail = tailOf(snake);
    else dropTail(snake, state.bodies);
    addHead(snake, state.bodies, exit);
    if (eats || extra) for (const cell of [entry, exit]) clearCell(state, cell);
  }
  const events: SnakeEvent[] = [];
  for (const { snake, seat, entry, exit, extra, eats } of arrivals) {
    if (extra) {
      const before = state.score;
      TWISTS[extra.twist].ateExtra?.(state, snake, extra);
      events.push({ type: "ateExtra", seat, extra, points: state.score - before });
    } else if (eats) {
      eatFruit(state, snake);
      events.push({ type: "ate", seat, cell: entry, exit });
    }
  }
  if (arrivals.some(({ eats }) => eats)) {
    growFruit(state);
    growPoison(state);
  }
  return events;
}

/** Ends the run, or the round, if a snake has crashed or the board is full. */
function settle(state: SnakeState): SnakeEvent[] {
  const crashes = state.snakes.flatMap(({ crashed }, seat): SnakeEvent[] =>
    crashed ? [{ type: "crashed", seat }] : [],
  );
  const full = state.fruit.length === 0 || twistsOf(state.config).some((twist) => twist.wins?.(state));
  if (crashes.length === 0 && !full) return [];
  if (state.match) return [...crashes, endRound(state, state.match)];
  state.outcome = crashes.length > 0 ? "lost" : "won";
  return crashes.length > 0 ? crashes : [{ type: "won" }];
}

function turnsOf(state: SnakeState, moves: readonly Move[]): SnakeEvent[] {
  return moves.flatMap(({ snake, fatal }, seat): SnakeEvent[] =>
    fatal || snake.turns.length === 0
      ? []
      : [{ type: "turned", seat, nearMiss: nextMove(state, { ...snake, turns: [] }).fatal }],
  );
}

export function step(state: SnakeState): SnakeEvent[] {
  if (state.match && state.match.rest > 0) {
    rest(state, state.match);
    return [];
  }
  const moves = state.snakes.map((snake) => nextMove(state, snake));
  const turns = turnsOf(state, moves);
  state.slowestSpeed = Math.min(state.slowestSpeed, state.speed);
  for (const { snake, fatal } of moves) {
    snake.heading = snake.turns.shift() ?? snake.heading;
    snake.formerTail = null;
    snake.crashed = fatal;
  }
  // When a snake runs into something, the whole board stays as it was.
  if (moves.some(({ entry, fatal }) => entry === null && fatal)) return settle(state);
  const events = moveSnakes(state, moves);
  for (const twist of twistsOf(state.config)) twist.afterStep?.(state);
  return [...turns, ...events, ...settle(state)];
}
