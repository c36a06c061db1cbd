import type { Movable, Piece } from "../board.ts";
import { type Cell, cellAt, type Grid, type Point, pointOf, shifted } from "../grid.ts";
import { PIECES } from "../pieces/index.ts";
import { headOf, inPlay } from "../snake.ts";
import type { SnakeState } from "../state.ts";
import type { Twist } from "./twist.ts";

/** How far the light reaches, in cells. */
export const HEAD_LIGHT = 3.5;
export const FRUIT_LIGHT = 1.5;

/** What gives light besides heads: fruit, whatever must be fetched on the way to it, and a burning fuse. */
export function lampsOf({ fruit, pieces }: SnakeState): Movable[] {
  const isLamp = ({ kind, due }: Piece): boolean =>
    PIECES[kind].isGoal || (kind === "mine" && due !== undefined);
  return [...fruit, ...pieces.filter(isLamp)];
}

/** The columns and rows from a lamp to each cell that it lights. */
function discOf(reach: number): Point[] {
  const most = Math.floor(reach);
  const gaps = Array.from({ length: 2 * most + 1 }, (_, index) => index - most);
  const square = gaps.flatMap((dy) => gaps.map((dx): Point => [dx, dy]));
  return square.filter(([dx, dy]) => dx * dx + dy * dy <= reach * reach);
}

const [HEAD_DISC, FRUIT_DISC] = [discOf(HEAD_LIGHT), discOf(FRUIT_LIGHT)];

function shine(lit: Set<Cell>, grid: Grid, lamp: Cell, disc: readonly Point[]): void {
  const { width, height, wraps } = grid;
  const [x, y] = pointOf(grid, lamp);
  for (const offset of disc) {
    const cell = wraps
      ? cellAt(grid, [(x + offset[0] + width) % width, (y + offset[1] + height) % height])
      : shifted(grid, lamp, offset);
    if (cell !== null) lit.add(cell);
  }
}

/** Only the cells near a head and near fruit are lit. It changes nothing but what can be seen. */
export const fog: Twist = {
  light(state) {
    const lit = new Set<Cell>();
    for (const snake of inPlay(state.snakes)) shine(lit, state, headOf(snake), HEAD_DISC);
    for (const { cell } of lampsOf(state)) shine(lit, state, cell, FRUIT_DISC);
    return lit;
  },
};

/** For a picture of the whole board. */
export function withoutFog(state: SnakeState): SnakeState {
  const { mode } = state;
  return { ...state, mode: { ...mode, twists: mode.twists.filter((twist) => twist !== "fog") } };
}
