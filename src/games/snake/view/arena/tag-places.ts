import { type Direction, OPPOSITE, SIDEWAYS, VECTORS } from "../../../../engine/direction.ts";
import type { Cell } from "../../rules/grid.ts";
import { cellsOf, headOf, inPlay } from "../../rules/snake.ts";
import type { SnakeState } from "../../rules/state.ts";
import type { Figure } from "../figure.ts";

/** A rectangle by its middle, in cells. */
interface Box {
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

export interface Tag {
  readonly figure: Figure;
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** From the middle of the head to the tag's near edge. */
  readonly gap: number;
}

export interface TagPlace extends Box {
  readonly side: Direction;
}

/** The half-width of the countdown's digit, as a share of the board's shorter side. */
const COUNTDOWN = 0.11;
/** What it costs to cover a cell of each. A cell of a body, or one off the board, costs 1. */
const COST = { head: 12, tag: 4, countdown: 8 } as const;

function overlap(one: Box, other: Box): number {
  const shared = (a: number, halfA: number, b: number, halfB: number): number =>
    Math.max(0, Math.min(a + halfA, b + halfB) - Math.max(a - halfA, b - halfB));
  return (
    shared(one.x, one.halfWidth, other.x, other.halfWidth) *
    shared(one.y, one.halfHeight, other.y, other.halfHeight)
  );
}

function boxOf(state: SnakeState, { figure, halfWidth, halfHeight, gap }: Tag, side: Direction): Box {
  const [[x, y], [dx, dy]] = [figure.head, VECTORS[side]];
  return {
    x: Math.min(state.width - halfWidth, Math.max(halfWidth, x + dx * (gap + halfWidth))),
    y: y + dy * (gap + halfHeight),
    halfWidth,
    halfHeight,
  };
}

/** Puts each tag beside its head, on the side where it hides least. Earlier tags choose first. */
export function placeTags<T extends Tag>(state: SnakeState, tags: readonly T[]): (T & TagPlace)[] {
  const { width, height, snakes } = state;
  const board = { x: width / 2, y: height / 2, halfWidth: width / 2, halfHeight: height / 2 };
  const digit = COUNTDOWN * Math.min(width, height);
  const countdown = { ...board, halfWidth: digit, halfHeight: digit * 1.4 };
  const around = (cell: Cell): Box => ({
    x: (cell % width) + 0.5,
    y: Math.floor(cell / width) + 0.5,
    halfWidth: 0.7,
    halfHeight: 0.7,
  });
  const [heads, bodies] = [inPlay(snakes).map(headOf).map(around), snakes.flatMap(cellsOf).map(around)];
  const covered = (box: Box, others: readonly Box[]): number =>
    others.reduce((sum, other) => sum + overlap(box, other), 0);
  const placed: (T & TagPlace)[] = [];
  for (const tag of tags) {
    const { facing, isPerson } = tag.figure;
    const cost = (side: Direction): number => {
      const box = boxOf(state, tag, side);
      const offBoard = overlap(box, box) - overlap(box, board);
      return (
        COST.head * covered(box, heads) +
        COST.tag * covered(box, placed) +
        COST.countdown * overlap(box, countdown) +
        covered(box, bodies) +
        offBoard +
        (side === facing ? 1 : 0)
      );
    };
    // A person needs to see the lane ahead.
    const sides = [...SIDEWAYS[facing], ...(isPerson ? [] : [facing]), OPPOSITE[facing]];
    const side = sides.reduce((best, other) => (cost(other) < cost(best) ? other : best));
    placed.push({ ...tag, ...boxOf(state, tag, side), side });
  }
  return placed;
}
