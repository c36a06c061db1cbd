import { type Direction, OPPOSITE } from "../../../engine/direction.ts";
import { type Cell, type Grid, stepsBetween } from "./grid.ts";

const QUEUE_LENGTH = 2;
/** Only an arena's closing wall cuts a snake shorter than this, and then it grows back. */
export const SHORTEST = 2;

/** What a head can run into, or be killed by. */
export type CrashCause =
  | "edge"
  | "wall"
  | "closing"
  | "poison"
  | "self"
  | "rival"
  | "lemon"
  | "blast"
  | "gate"
  | "crate"
  | "current"
  | "hedgehog"
  | "mine"
  | "skin"
  | "shell";

/** The body is a ring buffer, so that a step costs the same at any length. */
export interface Snake {
  ring: Uint16Array;
  /** The head's serial number, and what is added to it for each segment behind. A segment keeps its number. */
  first: number;
  stride: 1 | -1;
  length: number;
  /** The way that the last step went. */
  heading: Direction;
  readonly turns: Direction[];
  /** The way that the floor under the head makes it go. Meanwhile its turns wait. */
  forced: Direction | null;
  /** Where the tail was before the last step, for the view to glide it from; `null` if the snake stood still. */
  formerTail: Cell | null;
  crash: CrashCause | null;
  /** A boss never crashes, loses no tail, and scores the player nothing. */
  readonly isBoss?: true;
  /** It sits out the coming step. */
  rests?: boolean;
  /** It has been knocked out of an arena. It keeps its last cells for the view, but is no longer on the board. */
  isOut?: true;
}

export function inPlay(snakes: readonly Snake[]): Snake[] {
  return snakes.filter(({ isOut }) => !isOut);
}

/** `cells` go from head to tail. */
export function createSnake(cells: readonly Cell[], heading: Direction): Snake {
  return {
    ring: Uint16Array.from(cells),
    first: 0,
    stride: 1,
    length: cells.length,
    heading,
    turns: [],
    forced: null,
    formerTail: null,
    crash: null,
  };
}

export function serialOf({ first, stride }: Snake, index: number): number {
  return first + index * stride;
}

function placeInRing(snake: Snake, index: number): number {
  const size = snake.ring.length;
  return ((serialOf(snake, index) % size) + size) % size;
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

export function stepsToNearestHead(grid: Grid, snakes: readonly Snake[], cell: Cell): number {
  return Math.min(...snakes.map((snake) => stepsBetween(grid, headOf(snake), cell)));
}

function doubleRing(snake: Snake): void {
  const cells = cellsOf(snake);
  snake.ring = new Uint16Array(2 * snake.ring.length);
  for (const [index, cell] of cells.entries()) snake.ring[placeInRing(snake, index)] = cell;
}

/** `bodies` counts the segments in each cell of the board. */
function addSegment(snake: Snake, bodies: Uint16Array, index: number, cell: Cell): void {
  if (snake.length === snake.ring.length) doubleRing(snake);
  snake.ring[placeInRing(snake, index)] = cell;
  snake.length += 1;
  bodies[cell] = (bodies[cell] ?? 0) + 1;
}

export function addHead(snake: Snake, bodies: Uint16Array, cell: Cell): void {
  addSegment(snake, bodies, -1, cell);
  snake.first -= snake.stride;
}

export function addTail(snake: Snake, bodies: Uint16Array, cell: Cell): void {
  addSegment(snake, bodies, snake.length, cell);
}

export function dropTail(snake: Snake, bodies: Uint16Array): void {
  const tail = tailOf(snake);
  bodies[tail] = (bodies[tail] ?? 0) - 1;
  snake.formerTail = tail;
  snake.length -= 1;
}

/** Returns the cells that it has lost. */
export function shorten(snake: Snake, bodies: Uint16Array, length: number): Cell[] {
  const lost = cellsOf(snake).slice(length);
  while (snake.length > length) dropTail(snake, bodies);
  return lost;
}

export function swapEnds(snake: Snake): void {
  snake.first = serialOf(snake, snake.length - 1);
  snake.stride = snake.stride === 1 ? -1 : 1;
}

/** The way that the next step will go. */
export function facing(snake: Snake): Direction {
  return snake.forced ?? snake.turns[0] ?? snake.heading;
}

function isTurn(from: Direction, to: Direction): boolean {
  return to !== from && to !== OPPOSITE[from];
}

/** Returns whether the turn was kept. A slide leaves time for a change of mind, so there the opposite turn replaces one. */
export function queueTurn({ turns, forced, heading }: Snake, turn: Direction): boolean {
  if (forced && turns.at(-1) === OPPOSITE[turn] && isTurn(turns.at(-2) ?? forced, turn)) turns.pop();
  const kept = turns.length < QUEUE_LENGTH && isTurn(turns.at(-1) ?? forced ?? heading, turn);
  if (kept) turns.push(turn);
  return kept;
}

/** A waiting turn that the floor now makes for the snake, or reverses, is dropped. */
export function force(snake: Snake, way: Direction | null): void {
  snake.forced = way;
  if (way && snake.turns[0] && !isTurn(way, snake.turns[0])) snake.turns.shift();
}
