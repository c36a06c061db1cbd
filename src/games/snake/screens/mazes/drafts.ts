import { DIRECTIONS, type Direction, OPPOSITE } from "../../../../engine/direction.ts";
import { type Cell, cellAt, type Grid, type Point, pointOf, wayBetween } from "../../rules/grid.ts";
import { START_LENGTH, type Start, startingBody } from "../../rules/layout.ts";
import { HEAD_MARKS, type Maze, PIECE_MARKS, readMaze, writeMaze } from "../../rules/maze-text.ts";

// A draft is a maze in the text format, without a title. Every change keeps it one that can be read.

export const TOOLS = [
  "wall",
  "erase",
  "start",
  "fruit",
  "poison",
  "key",
  "gate",
  "crate",
  "pad",
  "current",
  "ice",
  "bridge",
  "hedgehog",
  "mine",
] as const;
export type Tool = (typeof TOOLS)[number];

const FREE = ".";
const PLAIN_MARKS: Readonly<Record<string, Tool>> = {
  "#": "wall",
  [FREE]: "erase",
  o: "fruit",
  "!": "poison",
};

/** The tool that paints a mark. */
export function toolOf(mark: string): Tool {
  return TOOLS.find((tool) => tool === PIECE_MARKS[mark]?.kind) ?? PLAIN_MARKS[mark] ?? "start";
}

/** A tool has several marks if its piece can point several ways. */
function marksOf(tool: Tool): string[] {
  return Object.keys({ ...PLAIN_MARKS, ...PIECE_MARKS }).filter((mark) => toolOf(mark) === tool);
}

/** Each cell's mark, with the snake taken off. */
function groundOf({ rows, start }: Maze): string[] {
  return [...rows.join("")].with(start.head, FREE);
}

/** The snake clears whatever lies under it. */
function draftOf(grid: Grid, ground: readonly string[], start: Start): string {
  const { width, height } = grid;
  const marks = [...ground];
  for (const cell of startingBody(grid, start)) marks[cell] = FREE;
  marks[start.head] = HEAD_MARKS[start.heading];
  const rows = Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width).join(""));
  return writeMaze({ title: "", rows });
}

function usualStart(grid: Grid): Start {
  return { head: cellAt(grid, [Math.floor(grid.width / 4), Math.floor(grid.height / 2)]), heading: "right" };
}

function fits(grid: Grid, start: Start): boolean {
  return startingBody(grid, start).length === START_LENGTH;
}

export function emptyDraft(grid: Grid): string {
  return draftOf(grid, Array(grid.width * grid.height).fill(FREE), usualStart(grid));
}

export function titled(draft: string, title: string): string {
  return writeMaze({ title, rows: readMaze(draft).rows });
}

/** Keeps the top left corner. A snake that no longer fits goes back to the usual start. */
export function resized(draft: string, grid: Grid): string {
  const old = readMaze(draft);
  const oldGround = groundOf(old);
  const ground = Array.from({ length: grid.width * grid.height }, (_, cell) => {
    const point = pointOf(grid, cell);
    return (point[0] < old.width && oldGround[cellAt(old, point)]) || FREE;
  });
  const [x, y] = pointOf(old, old.start.head);
  const kept = { head: cellAt(grid, [x, y]), heading: old.start.heading };
  return draftOf(
    grid,
    ground,
    x < grid.width && y < grid.height && fits(grid, kept) ? kept : usualStart(grid),
  );
}

/**
 * Moves the head to a cell or, if it is there already, turns it clockwise. It keeps to the heading that it
 * had before the stroke where it can, and goes only where it covers nothing.
 */
function startAt(maze: Maze, head: Cell, before: Start, turning: boolean): Start {
  const from = DIRECTIONS.indexOf(before.heading) + Number(turning);
  const starts = [...DIRECTIONS, ...DIRECTIONS].slice(from).map((heading) => ({ head, heading }));
  const ground = groundOf(maze);
  const isFree = (cell: Cell): boolean => ground[cell] === FREE;
  return starts.find((start) => fits(maze, start) && startingBody(maze, start).every(isFree)) ?? maze.start;
}

/** Adds a cell to each diagonal step, so that a current flows through it. */
function withCorners(points: readonly Point[]): Point[] {
  return points.flatMap(([x, y], index): Point[] => {
    const [lastX, lastY] = points[index - 1] ?? [x, y];
    return lastX !== x && lastY !== y
      ? [
          [x, lastY],
          [x, y],
        ]
      : [[x, y]];
  });
}

/** If these points continue a stroke, `before` is the draft as it was when the stroke began. */
export function painted(draft: string, tool: Tool, points: readonly Point[], before?: string): string {
  const maze = readMaze(draft);
  const ground = groundOf(maze);
  const cells = (tool === "current" ? withCorners(points) : points).map((point) => cellAt(maze, point));
  if (tool === "start") {
    const head = cells.at(-1) ?? maze.start.head;
    const turning = before === undefined && head === maze.start.head;
    return draftOf(maze, ground, startAt(maze, head, readMaze(before ?? draft).start, turning));
  }
  const marks = marksOf(tool);
  const pointing = (way: Direction): string | undefined =>
    marks.find((mark) => PIECE_MARKS[mark]?.way === way);
  const isTap = before === undefined && new Set(cells).size === 1;
  // A hedgehog's stroke only points the one that it began with.
  const laid =
    tool === "hedgehog" && before
      ? cells.slice(0, 1).filter((cell) => marks.includes(ground[cell] ?? FREE))
      : cells;
  for (const [index, cell] of (isTap ? cells.slice(0, 1) : laid).entries()) {
    // A piece points along the stroke, and a tap on it turns it.
    const way =
      wayBetween(maze, cell, cells[index + 1] ?? cell) ?? wayBetween(maze, cells[index - 1] ?? cell, cell);
    const old = marks.indexOf(ground[cell] ?? FREE);
    ground[cell] =
      (way && (pointing(way) ?? pointing(OPPOSITE[way]))) ??
      marks[isTap ? (old + 1) % marks.length : Math.max(0, old)] ??
      FREE;
  }
  return draftOf(maze, ground, maze.start);
}

/** The cells from one to another, both included, so that a quick stroke leaves no gaps. */
export function lineBetween([x1, y1]: Point, [x2, y2]: Point): Point[] {
  const steps = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1), 1);
  return Array.from({ length: steps + 1 }, (_, step) => [
    Math.round(x1 + ((x2 - x1) * step) / steps),
    Math.round(y1 + ((y2 - y1) * step) / steps),
  ]);
}
