import { type Direction, isHorizontal, OPPOSITE } from "../../../engine/direction.ts";
import { isEmpty } from "./board.ts";
import { type Cell, cellAt, pointOf } from "./grid.ts";
import { boardOf, type Layout, type Start, startingBody } from "./layout.ts";

/** Whether each axis is flipped. */
type Flip = readonly [x: boolean, y: boolean];

export const HALF_TURN: Flip = [true, true];
/** A half turn comes first, since it does not start the snakes nose to nose. */
const FLIPS: readonly Flip[] = [HALF_TURN, [true, false], [false, true]];

function flippedCell(layout: Layout, [flipX, flipY]: Flip, cell: Cell): Cell {
  const [x, y] = pointOf(layout, cell);
  return cellAt(layout, [flipX ? layout.width - 1 - x : x, flipY ? layout.height - 1 - y : y]);
}

function flippedWay([flipX, flipY]: Flip, way: Direction): Direction {
  return (isHorizontal(way) ? flipX : flipY) ? OPPOSITE[way] : way;
}

/** The first cell with a wall, poison or a piece that has no like in the flipped layout. */
export function asymmetryOf(layout: Layout, flip: Flip = HALF_TURN): Cell | undefined {
  const { holds, pieceAt } = boardOf(layout);
  return [...layout.walls, ...layout.poison, ...layout.pieces.map(({ cell }) => cell)].find((cell) => {
    const image = flippedCell(layout, flip, cell);
    const [piece, like] = [pieceAt[cell], pieceAt[image]];
    // A hedgehog goes both ways along its line.
    const ways = piece?.way && [flippedWay(flip, piece.way), piece.kind === "hedgehog" && piece.way];
    const pointsAmiss = ways && !ways.some((way) => way === like?.way);
    return holds[cell] !== holds[image] || piece?.kind !== like?.kind || pointsAmiss;
  });
}

/** The layout's own start, flipped, if there is room for a snake there. */
export function flippedStart(layout: Layout, flip: Flip): Start | undefined {
  const { head, heading } = layout.start;
  const [board, body] = [boardOf(layout), startingBody(layout, layout.start)];
  const cells = body.map((cell) => flippedCell(layout, flip, cell));
  if (cells.some((cell) => !isEmpty(board, cell) || body.includes(cell))) return undefined;
  return { head: flippedCell(layout, flip, head), heading: flippedWay(flip, heading) };
}

/** A duel's second start. It is `fair` if the layout looks the same from both. */
export function secondStart(layout: Layout): { readonly start: Start; readonly fair: boolean } | undefined {
  const candidates = FLIPS.flatMap((flip) => {
    const start = flippedStart(layout, flip);
    return start ? [{ start, fair: asymmetryOf(layout, flip) === undefined }] : [];
  });
  return candidates.find(({ fair }) => fair) ?? candidates[0];
}
