import { DIRECTIONS } from "../../../../engine/direction.ts";
import { type Cell, cellAt, type Grid, type Point, pointOf } from "../../rules/grid.ts";
import { type Layout, START_LENGTH, type Start, startingBody } from "../../rules/layout.ts";
import { HEAD_MARKS, readMaze, writeMaze } from "../../rules/maze-text.ts";

// A draft is a maze in the text format, without a title. Every change keeps it one that can be read.

export const TOOLS = ["wall", "erase", "start", "fruit"] as const;
export type Tool = (typeof TOOLS)[number];

/** The snake clears whatever lies under it. */
function draftOf(layout: Layout): string {
  const { width, height, start } = layout;
  const marks = Array.from({ length: width * height }, () => ".");
  for (const cell of layout.walls) marks[cell] = "#";
  for (const cell of layout.firstFruit) marks[cell] = "o";
  for (const cell of startingBody(layout, start)) marks[cell] = ".";
  marks[start.head] = HEAD_MARKS[start.heading];
  return Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width).join("")).join(
    "\n",
  );
}

function usualStart(grid: Grid): Start {
  return { head: cellAt(grid, [Math.floor(grid.width / 4), Math.floor(grid.height / 2)]), heading: "right" };
}

function fits(grid: Grid, start: Start): boolean {
  return startingBody(grid, start).length === START_LENGTH;
}

export function emptyDraft(grid: Grid): string {
  return draftOf({ ...grid, walls: [], firstFruit: [], start: usualStart(grid) });
}

export function titled(draft: string, title: string): string {
  return writeMaze({ title, rows: draft.split("\n") });
}

/** Keeps the top left corner. A snake that no longer fits goes back to the usual start. */
export function resized(draft: string, grid: Grid): string {
  const old = readMaze(draft);
  const moved = (cells: readonly Cell[]): Cell[] =>
    cells
      .map((cell) => pointOf(old, cell))
      .filter(([x, y]) => x < grid.width && y < grid.height)
      .map((point) => cellAt(grid, point));
  const [head] = moved([old.start.head]);
  const kept = head === undefined ? undefined : { head, heading: old.start.heading };
  const start = kept && fits(grid, kept) ? kept : usualStart(grid);
  return draftOf({ ...grid, walls: moved(old.walls), firstFruit: moved(old.firstFruit), start });
}

/**
 * Moves the head to a cell or, if it is there already, turns it clockwise. It keeps to the heading that it
 * had before the stroke where it can, and goes only where it covers nothing.
 */
function startAt(layout: Layout, head: Cell, before: Start, turning: boolean): Start {
  const from = DIRECTIONS.indexOf(before.heading) + Number(turning);
  const starts = [...DIRECTIONS, ...DIRECTIONS].slice(from).map((heading) => ({ head, heading }));
  const isFree = (cell: Cell): boolean => !layout.walls.includes(cell) && !layout.firstFruit.includes(cell);
  return (
    starts.find((start) => fits(layout, start) && startingBody(layout, start).every(isFree)) ?? layout.start
  );
}

/** If these points continue a stroke, `before` is the draft as it was when the stroke began. */
export function painted(draft: string, tool: Tool, points: readonly Point[], before?: string): string {
  const maze = readMaze(draft);
  const cells = points.map((point) => cellAt(maze, point));
  if (tool === "start") {
    const head = cells.at(-1) ?? maze.start.head;
    const turning = before === undefined && head === maze.start.head;
    return draftOf({ ...maze, start: startAt(maze, head, readMaze(before ?? draft).start, turning) });
  }
  const layer = (old: readonly Cell[], adding: boolean): Cell[] =>
    adding ? [...old, ...cells] : old.filter((cell) => !cells.includes(cell));
  return draftOf({
    ...maze,
    walls: layer(maze.walls, tool === "wall"),
    firstFruit: layer(maze.firstFruit, tool === "fruit"),
  });
}

/** The cells from one to another, both included, so that a quick stroke leaves no gaps. */
export function lineBetween([x1, y1]: Point, [x2, y2]: Point): Point[] {
  const steps = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1), 1);
  return Array.from({ length: steps + 1 }, (_, step) => [
    Math.round(x1 + ((x2 - x1) * step) / steps),
    Math.round(y1 + ((y2 - y1) * step) / steps),
  ]);
}
