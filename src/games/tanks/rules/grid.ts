import { clamp, type Field, type Point } from "./geometry.ts";

/** In pixels: about an enemy's size, so that each is filed in few cells and each cell holds few. */
const CELL = 48;

/**
 * The broad phase. Files each item in every cell that it reaches, and returns a look-up of the items
 * that may reach a point, in their given order. The outermost cells go on beyond the field.
 */
export function fileByPlace<Item extends Point>(
  { width, height }: Field,
  items: readonly Item[],
  reachOf: (item: Item) => number,
): (point: Point) => readonly Item[] | undefined {
  const columns = Math.ceil(width / CELL);
  const rows = Math.ceil(height / CELL);
  const columnAt = (x: number): number => clamp(Math.floor(x / CELL), 0, columns - 1);
  const rowAt = (y: number): number => clamp(Math.floor(y / CELL), 0, rows - 1);
  const cells = new Array<Item[] | undefined>(columns * rows);
  for (const item of items) {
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
  return ({ x, y }) => cells[rowAt(y) * columns + columnAt(x)];
}
