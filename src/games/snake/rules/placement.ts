import { DIRECTIONS, OPPOSITE } from "../../../engine/direction.ts";
import { pick, shuffledBelow } from "../../../engine/random.ts";
import { rimOf } from "./arena/wall.ts";
import { isEmpty, type Piece, POISON, piecesOf, putPiece } from "./board.ts";
import {
  type Cell,
  edgeGap,
  halfTurn,
  neighbour,
  type Point,
  pointOf,
  shifted,
  stepsBetween,
  wayBetween,
} from "./grid.ts";
import { putExtra } from "./items.ts";
import type { Start } from "./layout.ts";
import { isInBlast } from "./pieces/mine.ts";
import { headOf, inPlay, segment, stepsToNearestHead, tailOf } from "./snake.ts";
import type { ExtraTwist, SnakeState } from "./state.ts";
import { isGuarded, standsAlone } from "./surroundings.ts";

// Where new things may go, so that none is an ambush and none seals anything off.

/** Poison and extras appear at least this many steps from every head, and pieces further still. */
export const SAFE_DISTANCE = 4;
/** No piece appears this few cells straight ahead of a head. */
const LANE_LENGTH = 9;
const MOST_PATCHES = 16;

/** With a mirror, a head in one cell means a head in its half turn, so a test must hold for both. */
export function inBothImages(state: SnakeState, cell: Cell, test: (cell: Cell) => boolean): boolean {
  return test(cell) && (!state.mode.mirrored || test(halfTurn(state, cell)));
}

export function isFree(state: SnakeState, cell: Cell): boolean {
  return (
    state.fruitCells[cell] === 1 &&
    isEmpty(state, cell) &&
    (!state.mode.mirrored || isEmpty(state, halfTurn(state, cell)))
  );
}

function freeCells(state: SnakeState): Cell[] {
  const free: Cell[] = [];
  for (let cell = 0; cell < state.holds.length; cell++) if (isFree(state, cell)) free.push(cell);
  return free;
}

/** Picks among the free cells that pass a test or, if none does, among all free cells. */
function pickFree(state: SnakeState, preferred: (cell: Cell) => boolean): Cell | undefined {
  const free = freeCells(state);
  const best = free.filter(preferred);
  return pick(state.random, best.length > 0 ? best : free);
}

/** A free cell that passes a test, if there is one. The test is run only until one does. */
export function findFree(state: SnakeState, suits: (cell: Cell) => boolean): Cell | undefined {
  for (const cell of shuffledBelow(state.random, state.holds.length))
    if (isFree(state, cell) && suits(cell)) return cell;
  return undefined;
}

export function isInland(state: SnakeState, cell: Cell): boolean {
  return edgeGap(state, cell) >= state.mode.fruitGap + rimOf(state);
}

/** A cell for a fruit: off the margin, and out of every mine's blast. */
export function pickFruitCell(state: SnakeState): Cell | undefined {
  const mines = piecesOf(state, "mine");
  const isSafe = (cell: Cell): boolean => !mines.some((mine) => isInBlast(state, mine, cell));
  return pickFree(state, (cell) => isInland(state, cell) && inBothImages(state, cell, isSafe));
}

function stepsToHead(state: SnakeState, cell: Cell): number {
  return stepsToNearestHead(state, inPlay(state.snakes), cell);
}

/** The heads, and the tails that may become heads, each with the way that it faces. */
function frontsOf(state: SnakeState): Start[] {
  return inPlay(state.snakes).flatMap((snake) => {
    const head = { head: headOf(snake), heading: snake.heading };
    if (!state.mode.swapsEnds) return [head];
    const heading = wayBetween(state, segment(snake, snake.length - 2), tailOf(snake)) ?? snake.heading;
    return [head, { head: tailOf(snake), heading }];
  });
}

function isInLane(state: SnakeState, { head, heading }: Start, cell: Cell): boolean {
  let ahead: Cell | null = head;
  for (let steps = 0; steps < LANE_LENGTH && ahead !== null && ahead !== cell; steps++) {
    ahead = neighbour(state, ahead, heading);
  }
  return ahead === cell;
}

/** Whether a piece that appeared here would take no head by surprise. */
export function isClearOfHeads(state: SnakeState, cell: Cell): boolean {
  return frontsOf(state).every(
    (front) => stepsBetween(state, front.head, cell) > SAFE_DISTANCE && !isInLane(state, front, cell),
  );
}

/** With a mirror, it must not touch its own half turn either. */
function isIsolated(state: SnakeState, cell: Cell): boolean {
  const touchesImage = state.mode.mirrored && stepsBetween(state, cell, halfTurn(state, cell)) <= 2;
  return !touchesImage && inBothImages(state, cell, (image) => standsAlone(state, image));
}

/** Whether a piece may appear here: in the open, and away from every head. */
export function suitsPiece(state: SnakeState, cell: Cell): boolean {
  return isFree(state, cell) && isIsolated(state, cell) && isClearOfHeads(state, cell);
}

export function scatter(state: SnakeState, piece: Omit<Piece, "scattered">): Piece {
  return putPiece(state, { ...piece, scattered: true });
}

/** How many patches of floor a board gets, at one for so many cells. With a mirror each is laid twice. */
export function patchCount({ room, mode }: SnakeState, cellsPerPatch: number): number {
  return Math.min(MOST_PATCHES, Math.ceil(room / cellsPerPatch)) / (mode.mirrored ? 2 : 1);
}

/**
 * Lays floor in a shape, which is given as columns and rows from one of its cells. Returns whether it fitted anywhere.
 * With a mirror its half turn is laid too, so that the two snakes slide alike.
 */
export function scatterFloor(
  state: SnakeState,
  floor: Omit<Piece, "cell">,
  shape: readonly Point[],
): boolean {
  const { mirrored } = state.mode;
  const cellsFrom = (corner: Cell): Cell[] => shape.flatMap((offset) => shifted(state, corner, offset) ?? []);
  function fits(corner: Cell): boolean {
    const cells = cellsFrom(corner);
    const touchesImage = (cell: Cell): boolean =>
      cells.some((other) => stepsBetween(state, cell, halfTurn(state, other)) <= 2);
    return (
      cells.length === shape.length &&
      cells.every((cell) => suitsPiece(state, cell)) &&
      !(mirrored && cells.some(touchesImage))
    );
  }
  const corner = findFree(state, fits);
  const image = floor.way ? { ...floor, way: OPPOSITE[floor.way] } : floor;
  for (const cell of corner === undefined ? [] : cellsFrom(corner)) {
    scatter(state, { ...floor, cell, guards: DIRECTIONS });
    if (mirrored) scatter(state, { ...image, cell: halfTurn(state, cell), guards: DIRECTIONS });
  }
  return corner !== undefined;
}

/** Returns whether there was room for it. */
export function growExtra(state: SnakeState, twist: ExtraTwist): boolean {
  const cell = pickFree(
    state,
    (free) => stepsToHead(state, free) >= SAFE_DISTANCE && !isGuarded(state, free),
  );
  if (cell !== undefined) putExtra(state, twist, cell);
  return cell !== undefined;
}

function suitsPoison(state: SnakeState, cell: Cell): boolean {
  const isOffStartingRow = (image: Cell): boolean =>
    state.tick > 0 || pointOf(state, image)[1] !== pointOf(state, state.mode.start.head)[1];
  return (
    inBothImages(state, cell, isOffStartingRow) &&
    isIsolated(state, cell) &&
    stepsToHead(state, cell) >= SAFE_DISTANCE
  );
}

/** Adds the mode's share of poison, as far as there are cells that suit it. */
export function growPoison(state: SnakeState): void {
  for (let grown = 0; grown < state.mode.poisonPerFruit; grown++) {
    const suitable = freeCells(state).filter((cell) => suitsPoison(state, cell));
    const cell = pick(state.random, suitable);
    if (cell === undefined) return;
    state.holds[cell] = POISON;
    state.poison.push(cell);
  }
}
