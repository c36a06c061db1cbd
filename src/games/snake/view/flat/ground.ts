import { fillOutlined, sharpRect } from "../../../../render/paint.ts";
import type { Surface } from "../../../../render/surface.ts";
import { type Cell, type Grid, pointOf } from "../../rules/grid.ts";
import { OUTLINE } from "./body.ts";

export function drawChequers(surface: Surface, { width, height }: Grid): void {
  const { context, look } = surface;
  if (look.pictures.background) return;
  context.beginPath();
  for (let y = 0; y < height; y++) for (let x = y % 2; x < width; x += 2) sharpRect(surface, x, y, 1, 1);
  context.fillStyle = look.theme.field.groundAlt;
  context.fill();
}

/** Walls are brickwork, so that they differ from a snake in any theme. */
export function drawWalls(surface: Surface, grid: Grid, walls: readonly Cell[]): void {
  const { context, look, scale } = surface;
  const { wall, ink } = look.theme.field;
  const corners = walls.map((cell) => pointOf(grid, cell));
  const joint = Math.max(0.04, 1 / scale);
  context.beginPath();
  for (const [x, y] of corners) sharpRect(surface, x, y, 1, 1);
  fillOutlined(surface, wall, OUTLINE / 2);
  context.beginPath();
  for (const [x, y] of corners) {
    for (const setup of [0, 0.5]) {
      sharpRect(surface, x, y + setup, 1, joint);
      sharpRect(surface, x + 0.25 + setup, y + setup, joint, 0.5);
    }
  }
  context.fillStyle = `${ink}55`;
  context.fill();
}
