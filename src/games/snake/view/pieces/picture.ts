import type { Surface } from "../../../../render/surface.ts";
import type { Piece } from "../../rules/board.ts";
import type { Point } from "../../rules/grid.ts";
import type { PieceName, Pose } from "../painter.ts";
import type { Places } from "../places.ts";

/** How a kind of piece shows. Without any of these it is the sprite of its name, pointing its way. */
export interface PiecePicture {
  /** It lies under everything else. */
  readonly isFloor?: true;
  sprite?(piece: Piece, places: Places): readonly [PieceName, Pose];
  /** Where a fruit in its cell lies, from the cell's middle, and how large. */
  holds?(piece: Piece): readonly [offset: Point, size: number];
  under?(surface: Surface, piece: Piece, places: Places): void;
  over?(surface: Surface, piece: Piece, places: Places): void;
}
