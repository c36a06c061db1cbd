import { BadInput, quote } from "../../../engine/bad-input.ts";
import { checksum } from "../../../engine/checksum.ts";
import { DIRECTIONS, type Direction } from "../../../engine/direction.ts";
import type { Piece } from "./board.ts";
import { SIDE } from "./choices.ts";
import type { Cell } from "./grid.ts";
import { type Layout, START_LENGTH, startingBody } from "./layout.ts";

export const HEAD_MARKS: Readonly<Record<Direction, string>> = { up: "^", right: ">", down: "v", left: "<" };
export const MAX_TITLE_LENGTH = 40;

export const PIECE_MARKS: Readonly<Record<string, Omit<Piece, "cell">>> = {
  k: { kind: "key" },
  g: { kind: "gate" },
  c: { kind: "crate" },
  p: { kind: "pad" },
  u: { kind: "current", way: "up" },
  r: { kind: "current", way: "right" },
  d: { kind: "current", way: "down" },
  l: { kind: "current", way: "left" },
  "~": { kind: "ice" },
  "+": { kind: "bridge" },
  h: { kind: "hedgehog", way: "right" },
  i: { kind: "hedgehog", way: "down" },
  "*": { kind: "mine" },
};

const MARKS = [...".#><^vo!", ...Object.keys(PIECE_MARKS)];
const NOT_A_MARK = new RegExp(`[^${MARKS.join("")}]`, "i");
/** The marks of a maze without poison or pieces, and those that seldom stand in a title. */
const NOT_PLAIN = /[^.#<>^vo]/i;
const NOT_A_SYMBOL = /[^.#<>^vo!~+*]/i;
/** Rows may end in this. If the last does, a line that could be a row is never taken for a title. */
const ROW_END = "|";

interface TextPlace {
  readonly line: number;
  readonly column: number;
}

export interface Maze extends Layout {
  readonly title: string;
  /** In lower case. */
  readonly rows: readonly string[];
  /** Where a cell is in the text as it was typed, for an error about it. */
  placeOf(cell: Cell): TextPlace;
}

interface Line {
  readonly text: string;
  readonly number: number;
  readonly indent: number;
}

function placeIn({ number, indent }: Line, x: number): TextPlace {
  return { line: number, column: indent + x + 1 };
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
function looksLikeRow(line: string, width: number, other: RegExp = NOT_PLAIN): boolean {
  const text = line.slice(0, 2 * SIDE.max);
  const asWide = text.length === width;
  // Nothing but walls and floor, however they were typed, or one character from side to side.
  if (/^[.#…＃\s]+$/.test(text) || (asWide && /^([^-=])\1+$|^\+-+\+$/.test(text))) return true;
  const marks = text.length - (text.split(other).length - 1);
  return /[.#]/.test(text) && text.length > 4 && marks >= text.length * (asWide ? 0.5 : 0.75);
}

/** Nothing but marks, with floor or wall among them: a row, even if it is ragged. */
function isAllMarks(text: string): boolean {
  return text.length > 4 && /[.#]/.test(text) && !NOT_A_MARK.test(text.replace(/\|$/, ""));
}

/** A line of letters that could all be pieces, such as "Gridlock", is a word if it has five different ones. */
function isRowOfPieces(text: string, width: number): boolean {
  const isWord = /^[a-z]+$/i.test(text) && new Set(text.toLowerCase()).size > 4;
  return (
    isAllMarks(text) ||
    looksLikeRow(text, width, NOT_A_SYMBOL) ||
    (text.length === width && !NOT_A_MARK.test(text) && !isWord)
  );
}

/** Leaves out the title, which is every line before the first row. */
function rowsOf(lines: readonly Line[]): readonly Line[] {
  const from = (isRow: (text: string) => boolean): readonly Line[] =>
    lines.slice(
      Math.max(
        0,
        lines.findIndex(({ text }) => isRow(text)),
      ),
    );
  const endsRow = (line?: Line): boolean => line?.text.endsWith(ROW_END) ?? false;
  const width = usualWidth(lines);
  if (endsRow(lines.at(-1))) {
    const rows = from((text) => isAllMarks(text) || (text.endsWith(ROW_END) && text.length === width));
    return rows.map((line) => (endsRow(line) ? { ...line, text: line.text.slice(0, -1) } : line));
  }
  const plain = from((text) => looksLikeRow(text, width));
  // Above a whole maze without pieces, any other line is a title, even one that could be a row of pieces.
  const isWhole =
    plain.length >= SIDE.min &&
    plain.every(({ text }) => !NOT_PLAIN.test(text)) &&
    plain.some(({ text }) => /[<>^v]/i.test(text));
  return isWhole ? plain : from((text) => isRowOfPieces(text, width));
}

function checkRow(line: Line, width: number): void {
  const { text } = line;
  const stray = text.search(NOT_A_MARK);
  if (stray >= 0) {
    const [mark] = text.slice(stray, stray + 2);
    const allowed = MARKS.join(" ");
    throw new BadInput("error.mazeCharacter", { ...placeIn(line, stray), character: quote(mark), allowed });
  }
  if (text.length === width) return;
  throw new BadInput("error.mazeRow", {
    ...placeIn(line, Math.min(text.length, width)),
    length: text.length,
    width,
  });
}

/** Reads a maze as people type it. */
export function readMaze(text: string): Maze {
  const lines = filledLines(text);
  const grid = rowsOf(lines);
  const width = usualWidth(grid);
  const height = grid.length;
  for (const line of grid) checkRow(line, width);
  const [firstLine] = grid;
  if (!firstLine || Math.min(width, height) < SIDE.min || Math.max(width, height) > SIDE.max) {
    throw new BadInput("error.mazeSize", { width, height, min: SIDE.min, max: SIDE.max });
  }

  const rows = grid.map((line) => line.text.toLowerCase());
  const marks = rows.join("");
  function cellsOf(wanted: string): Cell[] {
    const cells: Cell[] = [];
    for (const mark of wanted)
      for (let cell = marks.indexOf(mark); cell >= 0; cell = marks.indexOf(mark, cell + 1)) cells.push(cell);
    return cells.sort((a, b) => a - b);
  }
  const placeOf = (cell: Cell): TextPlace =>
    placeIn(grid[Math.floor(cell / width)] ?? firstLine, cell % width);

  const [head, second] = cellsOf("<>^v");
  const heading = DIRECTIONS.find((direction) => head !== undefined && HEAD_MARKS[direction] === marks[head]);
  if (head === undefined || !heading) {
    throw new BadInput("error.mazeNoHead", placeOf(0));
  }
  if (second !== undefined) throw new BadInput("error.mazeSecondHead", placeOf(second));
  const start = { head, heading };
  if (
    startingBody({ width, height }, start).filter((cell) => marks[cell] === ".").length <
    START_LENGTH - 1
  ) {
    throw new BadInput("error.mazeNoRoomBehind", placeOf(head));
  }

  const title = grid.length < lines.length ? (lines[0]?.text ?? "") : "";
  const pieces = cellsOf(Object.keys(PIECE_MARKS).join("")).flatMap((cell) => {
    const piece = PIECE_MARKS[marks.charAt(cell)];
    return piece ? [{ ...piece, cell }] : [];
  });
  const [walls, poison, firstFruit] = [cellsOf("#"), cellsOf("!"), cellsOf("o")];
  return { width, height, title, rows, start, walls, poison, pieces, firstFruit, placeOf };
}

/** A title that would be read back as a row is left out. Rows that would be read back as a title get their ends marked. */
export function writeMaze({ title, rows }: Pick<Maze, "title" | "rows">): string {
  const short = [...title.slice(0, 2 * MAX_TITLE_LENGTH)].slice(0, MAX_TITLE_LENGTH).join("").trim();
  const heading = short !== "" && !looksLikeRow(short, rows[0]?.length ?? 0) ? [short] : [];
  const marked = rows.map((row) => row + ROW_END);
  const texts = [
    [...heading, ...rows],
    [...heading, ...marked],
  ].map((lines) => lines.join("\n"));
  return texts.find((text) => rowsOf(filledLines(text)).length === rows.length) ?? marked.join("\n");
}

/** A maze counts by its grid, whatever its title. */
export function gridOf(maze: string): number {
  return checksum(readMaze(maze).rows.join());
}
