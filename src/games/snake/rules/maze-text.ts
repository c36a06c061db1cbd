import { BadInput, quote } from "../../../engine/bad-input.ts";
import { DIRECTIONS, type Direction } from "../../../engine/direction.ts";
import type { Text } from "../../../engine/text.ts";
import { SIDE } from "./choices.ts";
import type { Cell } from "./grid.ts";
import { type Layout, START_LENGTH, startingBody } from "./layout.ts";

export const HEAD_MARKS: Readonly<Record<Direction, string>> = { up: "^", right: ">", down: "v", left: "<" };
export const MAX_TITLE_LENGTH = 40;
const NOT_A_MARK = /[^.#<>^vo]/i;

export interface Maze extends Layout {
  readonly title: string;
  /** In lower case. */
  readonly rows: readonly string[];
  /** An error about a cell, which names its line and column in the text as it was typed. */
  faultAt(cell: Cell, what: Text): BadInput;
}

interface Line {
  readonly text: string;
  readonly number: number;
  readonly indent: number;
}

function fault({ number, indent }: Line, x: number, what: Text): BadInput {
  const column = indent + x + 1;
  return new BadInput({
    en: `maze line ${number}, column ${column}: ${what.en}`,
    zh: `迷宫第 ${number} 行第 ${column} 列：${what.zh}`,
  });
}

function filledLines(text: string): Line[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const trimmed = line.trim();
    return trimmed ? [{ text: trimmed, number: index + 1, indent: Math.max(0, line.search(/[^ \t]/)) }] : [];
  });
}

/** The length that most of the last lines have. A title may have any other. */
function usualWidth(lines: readonly Line[]): number {
  const lengths = lines.slice(-SIDE.min).map(({ text }) => text.length);
  const count = (length: number): number => lengths.filter((other) => other === length).length;
  return lengths.reduce((usual, length) => (count(length) >= count(usual) ? length : usual), 0);
}

/** A first row with a slip in it must be reported, and not taken for a title. */
function looksLikeRow(line: string, width: number): boolean {
  const text = line.slice(0, 2 * SIDE.max);
  const asWide = text.length === width;
  // Nothing but walls and floor, however they were typed, or one character from side to side.
  if (/^[.#…＃\s]+$/.test(text) || (asWide && /^([^-=])\1+$|^\+-+\+$/.test(text))) return true;
  const marks = text.length - (text.split(NOT_A_MARK).length - 1);
  return /[.#]/.test(text) && text.length > 4 && marks >= text.length * (asWide ? 0.5 : 0.75);
}

function checkRow(line: Line, width: number): void {
  const { text } = line;
  const stray = text.search(NOT_A_MARK);
  if (stray >= 0) {
    const [mark] = text.slice(stray, stray + 2);
    const allowed = ". # > < ^ v o";
    throw fault(line, stray, {
      en: `unknown character ${quote(mark)} (allowed: ${allowed})`,
      zh: `未知的字符 ${quote(mark)}（允许：${allowed}）`,
    });
  }
  if (text.length === width) return;
  throw fault(line, Math.min(text.length, width), {
    en: `the row has ${text.length} cells, but the others have ${width}`,
    zh: `这一行有 ${text.length} 格，而其他行有 ${width} 格`,
  });
}

/** Reads a maze as people type it. */
export function readMaze(text: string): Maze {
  const lines = filledLines(text);
  const width = usualWidth(lines);
  const top = Math.max(
    0,
    lines.findIndex((line) => looksLikeRow(line.text, width)),
  );
  const grid = lines.slice(top);
  const height = grid.length;
  for (const line of grid) checkRow(line, width);
  const [firstLine] = grid;
  if (!firstLine || Math.min(width, height) < SIDE.min || Math.max(width, height) > SIDE.max) {
    throw new BadInput({
      en: `the maze is ${width}×${height}, but each side must be ${SIDE.min} to ${SIDE.max} cells`,
      zh: `迷宫大小为 ${width}×${height}，但每边必须是 ${SIDE.min} 到 ${SIDE.max} 格`,
    });
  }

  const rows = grid.map((line) => line.text.toLowerCase());
  const marks = rows.join("");
  function cellsOf(wanted: string): Cell[] {
    const cells: Cell[] = [];
    for (let cell = 0; cell < marks.length; cell++) if (wanted.includes(marks.charAt(cell))) cells.push(cell);
    return cells;
  }
  const faultAt: Maze["faultAt"] = (cell, what) =>
    fault(grid[Math.floor(cell / width)] ?? firstLine, cell % width, what);

  const [head, second] = cellsOf("<>^v");
  const heading = DIRECTIONS.find((direction) => head !== undefined && HEAD_MARKS[direction] === marks[head]);
  if (head === undefined || !heading) {
    throw faultAt(0, {
      en: "the grid that begins here has no head (> < ^ or v)",
      zh: "从这里开始的网格中没有蛇头（> < ^ 或 v）",
    });
  }
  if (second !== undefined)
    throw faultAt(second, {
      en: "a second head; there must be just one",
      zh: "出现了第二个蛇头，只能有一个",
    });
  const start = { head, heading };
  if (
    startingBody({ width, height }, start).filter((cell) => marks[cell] === ".").length <
    START_LENGTH - 1
  ) {
    throw faultAt(head, { en: "the two cells behind the head must be free", zh: "蛇头后面的两格必须是空的" });
  }

  const title = top > 0 ? (lines[0]?.text ?? "") : "";
  return { width, height, title, rows, start, walls: cellsOf("#"), firstFruit: cellsOf("o"), faultAt };
}

/** A title that would be read back as a row is left out. */
export function writeMaze({ title, rows }: Pick<Maze, "title" | "rows">): string {
  const short = [...title.slice(0, 2 * MAX_TITLE_LENGTH)].slice(0, MAX_TITLE_LENGTH).join("").trim();
  const titled = short !== "" && !looksLikeRow(short, rows[0]?.length ?? 0);
  return (titled ? [short, ...rows] : rows).join("\n");
}
