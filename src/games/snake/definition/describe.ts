import { type Message, message, unbroken, verbatim } from "../../../engine/message.ts";
import type { Config } from "../../../engine/rules.ts";
import { ORCHARD_LEVELS, RIVALS, TWIST_NAMES } from "../rules/choices.ts";
import { readMaze } from "../rules/maze-text.ts";
import { MAZE_TITLES } from "../rules/mazes.ts";
import { boardLabel } from "./boards.ts";
import { levelWords } from "./level-words.ts";

// A set-up in words.

export function mazeTitle(maze: string): Message {
  const { title, width, height } = readMaze(maze);
  const builtIn = MAZE_TITLES.find((other) => other === title);
  if (builtIn) return `snake.mazeName.${builtIn}`;
  return title ? verbatim(title) : message("snake.untitledMaze", { width, height });
}

function describeLevel(level: number, isSlow: boolean): Message[] {
  const { label, name } = levelWords(level);
  return ["map.journey", label, name, ...(isSlow ? (["journey.slowPace"] as const) : [])];
}

export function specialRules({ twists }: Config): { name: Message; summary: Message }[] {
  return TWIST_NAMES.filter((twist) => Array.isArray(twists) && twists.includes(twist)).map((twist) => ({
    name: `snake.twist.${twist}.name`,
    summary: `snake.twist.${twist}.summary`,
  }));
}

export function describe({
  mode,
  board,
  maze,
  speed,
  level,
  pace,
  rival,
  snakes,
  players,
  fruit,
  twists,
}: Config): Message[] {
  if (mode === "journey") return describeLevel(Number(level), pace === "slow");
  const hasRivals = mode !== "arena" || players !== snakes;
  const words = [hasRivals && rival, level, ...(Array.isArray(twists) ? twists : [])];
  return [
    ...(Number(players) > 1 ? [message("arena.playerCount", { count: Number(players) })] : []),
    ...(snakes ? [message("arena.snakeCount", { count: Number(snakes) })] : []),
    ...(board ? [boardLabel(String(board))] : []),
    ...(maze ? [mazeTitle(String(maze))] : []),
    ...(speed ? [message("snake.speedOf", { speed: unbroken(String(speed)) })] : []),
    ...[...RIVALS, ...ORCHARD_LEVELS]
      .filter((word) => words.includes(word))
      .map((word): Message => `snake.${word}`),
    ...TWIST_NAMES.filter((twist) => words.includes(twist)).map(
      (twist): Message => `snake.twist.${twist}.name`,
    ),
    ...(Number(fruit) > 1 ? [message("snake.fruitCount", { count: Number(fruit) })] : []),
  ];
}
