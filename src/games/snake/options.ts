import { checksum } from "../../engine/checksum.ts";
import type { Config } from "../../engine/rules.ts";
import { type Text, verbatim } from "../../engine/text.ts";
import type { Option } from "../../kit/game.ts";
import { fruitOf, mazeName, messages, speedOf } from "./messages.ts";
import { LEVELS, RIVALS, type SnakeConfig, SPEED, TWIST_NAMES } from "./rules/choices.ts";
import { readMaze } from "./rules/maze-text.ts";
import type { SnakeState } from "./rules/state.ts";

export const TALL_BOARD = "16x26";
export const BOARDS = ["10x10", "16x16", "24x24", TALL_BOARD];

/** Top 10s go by these bands of speed. */
const BANDS = [
  [1, 10],
  [11, 19],
  [20, 25],
] as const;

function boardName(board: string): Text {
  return verbatim(board.replace("x", "×"));
}

function named(key: "level" | "rival", values: typeof LEVELS | typeof RIVALS): Option {
  return {
    kind: "choice",
    key,
    label: messages[key],
    choices: values.map((value) => ({ value, label: messages[value] })),
  };
}

export function options(config: SnakeConfig): Option[] {
  const { mode, board } = config;
  // A link may ask for a board that is not on offer.
  const boards = board
    ? [...new Set([...BOARDS, board])].map((value) => ({ value, label: boardName(value) }))
    : [];
  return [
    ...(mode === "duel" ? [named("rival", RIVALS)] : []),
    ...(board ? [{ kind: "choice", key: "board", label: messages.board, choices: boards } as const] : []),
    ...("speed" in config
      ? [{ kind: "slider", key: "speed", label: messages.speed, ...SPEED } as const]
      : []),
    ...(mode === "orchard" ? [named("level", LEVELS)] : []),
  ];
}

/** A maze counts by its grid, whatever its title. */
export function gridOf(maze: string): number {
  return checksum(readMaze(maze).rows.join());
}

export function category({ config: { maze, ...config }, slowestSpeed }: SnakeState): Config {
  const band = BANDS.find(([, top]) => slowestSpeed <= top) ?? [];
  return {
    ...config,
    ...(maze && { grid: gridOf(maze) }),
    ...("speed" in config && { speed: band.join("–") }),
  };
}

export function titleOf(maze: string): Text {
  const { title, width, height } = readMaze(maze);
  const size = `${width}×${height}`;
  return title ? mazeName(title) : { en: `${messages.maze.en} ${size}`, zh: `${messages.maze.zh} ${size}` };
}

export function describe({ board, maze, speed, level, rival, fruit, twists }: Config): Text[] {
  const words = [rival, level, ...(Array.isArray(twists) ? twists : [])];
  return [
    ...(board ? [boardName(String(board))] : []),
    ...(maze ? [titleOf(String(maze))] : []),
    ...(speed ? [speedOf(String(speed))] : []),
    ...[...RIVALS, ...LEVELS, ...TWIST_NAMES]
      .filter((word) => words.includes(word))
      .map((word) => messages[word]),
    ...(Number(fruit) > 1 ? [fruitOf(Number(fruit))] : []),
  ];
}
