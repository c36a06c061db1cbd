import { clamp, type Field, type Point } from "./geometry.ts";

/** In pixels: about an enemy's size, so that each is filed in few cells and each cell holds few. */
const CELL = 48;

/** Of the items that may reach a point and are not gone, the first in their given order that `touches`. */
type Search<Item> = (point: Point, touches: (item: Item) => boolean) => Item | undefined;

/** A cell is a linked list, so that a search drops what is gone as it passes, and no later one meets it. */
interface Link<Item> {
  readonly item: Item;
  next: Link<Item> | undefined;
}

/** The broad phase: files each item in every cell that it reaches. The outermost cells have no far edge. */
export function buildSpatialGrid<Item extends Point>(
  { width, height }: Field,
  items: readonly Item[],
  reachOf: (item: Item) => number,
  isGone: (item: Item) => boolean,
): Search<Item> {
  const columns = Math.ceil(width / CELL);
  const rows = Math.ceil(height / CELL);
  const columnAt = (x: number): number => clamp(Math.floor(x / CELL), 0, columns - 1);
  const rowAt = (y: number): number => clamp(Math.floor(y / CELL), 0, rows - 1);
  const cells = new Array<Link<Item> | undefined>(columns * rows);
  for (const item of items.toReversed()) {
    const reach = reachOf(item);
    const lastRow = rowAt(item.y + reach);
    const lastColumn = columnAt(item.x + reach);
    for (let row = rowAt(item.y - reach); row <= lastRow; row++) {
      for (let column = columnAt(item.x - reach); column <= lastColumn; column++) {
        const cell = row * columns + column;
        cells[cell] = { item, next: cells[cell] };
      }
    }
  }
  return ({ x, y }, touches) => {
    const cell = rowAt(y) * columns + columnAt(x);
    let before: Link<Item> | undefined;
    for (let link = cells[cell]; link; link = link.next) {
      if (!isGone(link.item)) {
        if (touches(link.item)) return link.item;
        before = link;
      } else if (before) before.next = link.next;
      else cells[cell] = link.next;
    }
    return undefined;
  };
}
