import * as v from "valibot";
import { BadInput } from "../../../engine/bad-input.ts";
import { oneOf, wholeNumber } from "../../../engine/schemas.ts";
import {
  boardSize,
  FRUIT_COUNTS,
  LEVELS,
  MODES,
  RIVALS,
  SIDE,
  type SnakeConfig,
  SPEED,
  TWIST_NAMES,
} from "./choices.ts";
import { readMaze, writeMaze } from "./maze-text.ts";
import { modeOf } from "./modes.ts";
import { checkPlayable } from "./playable.ts";
import { clashesOf, twistsFor } from "./twists/index.ts";

const boardSchema = v.custom<string>(
  (board) =>
    typeof board === "string" &&
    /^[1-9]\d?x[1-9]\d?$/.test(board) &&
    boardSize(board).every((side) => side >= SIDE.min && side <= SIDE.max),
  `${SIDE.min}x${SIDE.min} … ${SIDE.max}x${SIDE.max}`,
);

const keysSchema = v.strictObject({
  mode: v.optional(oneOf(MODES), "classic"),
  board: v.optional(boardSchema, "24x24"),
  maze: v.optional(v.string()),
  speed: v.optional(wholeNumber(SPEED.min, SPEED.max), SPEED.normal),
  level: v.optional(oneOf(LEVELS), "beginner"),
  rival: v.optional(oneOf(RIVALS), "medium"),
  fruit: v.optional(oneOf(FRUIT_COUNTS), 1),
  twists: v.optional(v.array(oneOf(TWIST_NAMES), "[…]"), []),
});

type Keys = v.InferOutput<typeof keysSchema>;

/** Keeps only the keys that the mode uses. */
function usedKeys({ mode, board, maze, speed, level, rival, fruit, twists }: Keys): SnakeConfig {
  const ground = maze === undefined ? (mode === "speed-up" ? {} : { board }) : { maze };
  const options = { ...ground, fruit, twists: twistsFor(mode).filter((name) => twists.includes(name)) };
  if (mode === "classic") return { mode, speed, ...options };
  if (mode === "duel") return { mode, speed, rival, ...options };
  return mode === "orchard" ? { mode, level, ...options } : { mode, ...options };
}

/** A maze is checked as it was typed, so that a message can name the line, and then tidied. */
function tidy(keys: Keys): SnakeConfig {
  const config = usedKeys(keys);
  for (const one of config.twists) {
    const [other] = clashesOf(one, config.twists);
    if (other) throw new BadInput("error.twistsClash", { one, other });
  }
  if (config.maze === undefined) return config;
  const maze = readMaze(config.maze);
  checkPlayable(modeOf(config), maze);
  return { ...config, maze: writeMaze(maze) };
}

export const configSchema: v.GenericSchema<unknown, SnakeConfig> = v.pipe(keysSchema, v.transform(tidy));
