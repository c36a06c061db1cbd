import { type Direction, OPPOSITE } from "../../../engine/direction.ts";
import type { Cell } from "./grid.ts";

const QUEUE_LENGTH = 2;

/** The body is a ring buffer, so that a step costs the same at any length. */
export interface Snake {
  readonly ring: Uint16Array;
  /** Where in the ring the head is. The body follows it. */
  first: number;
  length: number;
  /** The way that the last step went. */
  heading: Direction;
  readonly turns: Direction[];
  /** Where the tail was before the last step, for the view to glide it from. */
  formerTail: Cell;
}

/** `cells` go from head to tail. `capacity` is the greatest length that it can reach. */
export function createSnake(cells: readonly Cell[], heading: Direction, capacity: number): Snake {
  const ring = new Uint16Array(capacity);
  ring.set(cells);
  return { ring, first: 0, length: cells.length, heading, turns: [], formerTail: cells.at(-1) ?? 0 };
}

/** The cell of a segment, counting from the head at 0. */
export function segment({ ring, first }: Snake, index: number): Cell {
  return ring[(first + index) % ring.length] ?? 0;
}

export function headOf(snake: Snake): Cell {
  return segment(snake, 0);
}

export function tailOf(snake: Snake): Cell {
  return segment(snake, snake.length - 1);
}

export function cellsOf(snake: Snake): Cell[] {
  return Array.from({ length: snake.length }, (_, index) => segment(snake, index));
}

export function addHead(snake: Snake, cell: Cell): void {
  snake.first = (snake.first + snake.ring.length - 1) % snake.ring.length;
  snake.ring[snake.first] = cell;
  snake.length += 1;
}

/** The way that the next step will go. */
export function facing(snake: Snake): Direction {
  return snake.turns[0] ?? snake.heading;
}

/** Returns whether the turn was kept. */
export function queueTurn({ turns, heading }: Snake, turn: Direction): boolean {
  const before = turns.at(-1) ?? heading;
  const kept = turns.length < QUEUE_LENGTH && turn !== before && turn !== OPPOSITE[before];
  if (kept) turns.push(turn);
  return kept;
}
