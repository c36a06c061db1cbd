import type { Surface } from "../../../render/surface.ts";
import type { Cell, Grid, Point } from "../rules/grid.ts";
import type { Figure } from "./figure.ts";

export type PieceName = "fruit" | "poison" | "beetle" | "lemon" | "portal";

/** One way to draw the things on a board: the Garden's, or that of the flat themes. */
export interface Painter {
  drawGround(surface: Surface, grid: Grid, walls: readonly Cell[]): void;
  /** `size` is 1 for a full-grown piece. */
  drawPiece(surface: Surface, name: PieceName, at: Point, size: number): void;
  /** Every body is drawn before any head. */
  drawBody(surface: Surface, grid: Grid, figure: Figure): void;
  drawHead(surface: Surface, grid: Grid, figure: Figure): void;
  drawGhost(surface: Surface, grid: Grid, figure: Figure): void;
}
