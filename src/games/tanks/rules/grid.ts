import { clamp, type Field, type Point } from "./geometry.ts";

/** In pixels: about a small enemy's size, so that most of what a cell holds is really near. */
const CELL = 32;

/** Of the items that may reach a point and are not gone, the first in their given order that `touches`. */
type Search<Item> = (point: Point, touches: (item: Item) => boolean) => Item | undefined;

/** The broad phase: files each item in every cell that it reaches. The outermost cells have no far edge. */
export function fileByPlace<Item extends Point>(
  { width, height }: Field,
  items: readonly Item[],
  reachOf: (item: Item) => number,
  isGone: (item: Item) => boolean,
): Search<Item> {
  const columns = Math.ceil(width / CELL);
  const rows = Math.ceil(height / CELL);
  const columnAt = (x: number): number => clamp(Math.floor(x / CELL), 0, columns - 1);
  const rowAt = (y: number): number => clamp(Math.floor(y / CELL), 0, rows - 1);
  const cells = new Array<Item[] | undefined>(columns * rows);
  // A cell is kept last to first, so that what a search strikes out is near its end.
  for (const item of items.toReversed()) {
    const reach = reachOf(item);
    const lastRow = rowAt(item.y + reach);
    const lastColumn = columnAt(item.x + reach);
    for (let row = rowAt(item.y - reach); row <= lastRow; row++) {
      for (let column = columnAt(item.x - reach); column <= lastColumn; column++) {
        const cell = cells[row * columns + column];
        if (cell) cell.push(item);
        else cells[row * columns + column] = [item];
      }
    }
  }
  return ({ x, y }, touches) =>
    cells[rowAt(y) * columns + columnAt(x)]?.findLast((item, index, cell) => {
      if (!isGone(item)) return touches(item);
      cell.splice(index, 1);
      return false;
    });
}
