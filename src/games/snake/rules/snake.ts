import { type Direction, OPPOSITE } from "../../../engine/direction.ts";
import type { Cell } from "./grid.ts";

const QUEUE_LENGTH = 2;

/** The body is a ring buffer, so that a step costs the same at any length. */
export interface Snake {
  readonly ring: Uint16Array;
  /** Where in the ring the head is, and which way round it the body follows. */
  first: number;
  stride: 1 | -1;
  length: number;
  /** The way that the last step went. */
  heading: Direction;
  readonly turns: Direction[];
  /** Where the tail was before the last step, for the view to glide it from; `null` if the snake stood still. */
  formerTail: Cell | null;
  crashed: boolean;
}

/** `cells` go from head to tail. `capacity` is the greatest length that it can reach. */
export function createSnake(cells: readonly Cell[], heading: Direction, capacity: number): Snake {
  const ring = new Uint16Array(capacity);
  ring.set(cells);
  return {
    ring,
    first: 0,
    stride: 1,
    length: cells.length,
    heading,
    turns: [],
    formerTail: null,
    crashed: false,
  };
}

function placeInRing({ ring, first, stride }: Snake, index: number): number {
  return (first + index * stride + ring.length) % ring.length;
}

/** The cell of a segment, counting from the head at 0. */
export function segment(snake: Snake, index: number): Cell {
  return snake.ring[placeInRing(snake, index)] ?? 0;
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

/** `bodies` counts the segments in each cell of the board. */
export function addHead(snake: Snake, bodies: Uint16Array, cell: Cell): void {
  snake.first = placeInRing(snake, -1);
  snake.ring[snake.first] = cell;
  snake.length += 1;
  bodies[cell] = (bodies[cell] ?? 0) + 1;
}

export function dropTail(snake: Snake, bodies: Uint16Array): void {
  const tail = tailOf(snake);
  bodies[tail] = (bodies[tail] ?? 0) - 1;
  snake.formerTail = tail;
  snake.length -= 1;
}

export function swapEnds(snake: Snake): void {
  snake.first = placeInRing(snake, snake.length - 1);
  snake.stride = snake.stride === 1 ? -1 : 1;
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
