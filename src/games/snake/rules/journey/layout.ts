import type { Piece } from "../board.ts";
import { isSlowPace, type JourneyConfig } from "../choices.ts";
import type { Cell } from "../grid.ts";
import type { Layout } from "../layout.ts";
import { readMaze } from "../maze-text.ts";
import type { Mode } from "../state.ts";
import type { Level } from "./level.ts";
import { JOURNEY } from "./levels/index.ts";

/** At the slow pace a step takes this many times as long. */
const SLOW = 1.4;

/** A level with its board read. */
interface LaidLevel extends Level {
  readonly layout: Layout;
  /** In the order in which it comes. */
  readonly fruit: readonly { readonly cell: Cell; readonly letter: string }[];
  readonly lemons: readonly Cell[];
  readonly bossHead: Cell | undefined;
}

function layOutLevel(level: Level): LaidLevel {
  const rows = level.board.trim().split(/\s+/);
  const marks = [...rows.join("")];
  const cellsOf = (mark: RegExp): Cell[] => marks.flatMap((one, cell) => (mark.test(one) ? [cell] : []));
  const { width, height, walls, poison, start, pieces } = readMaze(
    rows.map((row) => `${row.replace(/[A-Z@$?&]/g, ".")}|`).join("\n"),
  );
  const prizes = [
    ...cellsOf(/\$/).map((cell): Piece => ({ kind: "golden", cell })),
    ...cellsOf(/@/).map((cell): Piece => ({ kind: "exit", cell })),
  ];
  const fruit = cellsOf(/[A-Z]/).map((cell) => ({ cell, letter: marks[cell] ?? "" }));
  return {
    ...level,
    layout: { width, height, walls, poison, start, pieces: [...pieces, ...prizes], firstFruit: [] },
    fruit: fruit.sort((one, other) => (one.letter < other.letter ? -1 : 1)),
    lemons: cellsOf(/\?/),
    bossHead: cellsOf(/&/)[0],
  };
}

const laid = new Map<number, LaidLevel>();

export function levelOf(number: number): LaidLevel {
  const data = JOURNEY[number - 1];
  if (!data) throw new Error(`There is no level ${number}`);
  const level = laid.get(number) ?? layOutLevel(data);
  laid.set(number, level);
  return level;
}

export function modeOfLevel(config: JourneyConfig): Mode {
  const { layout, twists = [], pace, halo = 0 } = levelOf(config.level);
  return {
    ...layout,
    twists,
    seats: 1,
    starts: [layout.start],
    swapsStarts: false,
    fruit: 0,
    points: 10,
    fruitGap: 0,
    poisonPerFruit: 0,
    pace: [[0, isSlowPace(config) ? Math.round(pace * SLOW) : pace]],
    spares: halo > 0,
  };
}
