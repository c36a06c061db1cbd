import * as v from "valibot";
import { BadInput, parse } from "../../../engine/bad-input.ts";
import { oneOf, wholeNumber } from "../../../engine/schemas.ts";
import {
  ARENA_BOARD,
  boardSize,
  FRUIT_COUNTS,
  type FreeConfig,
  MODES,
  ORCHARD_LEVELS,
  PLAYERS,
  RIVALS,
  SIDE,
  SNAKES,
  type SnakeConfig,
  SPEED,
  STRENGTHS,
  TWIST_NAMES,
} from "./choices.ts";
import { isPuzzle, LEVEL_COUNT } from "./journey/plan.ts";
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

const levelNumberSchema = wholeNumber(1, LEVEL_COUNT);

const keysSchema = v.strictObject({
  mode: v.optional(oneOf([...MODES, "journey"]), "classic"),
  board: v.optional(boardSchema),
  maze: v.optional(v.string()),
  speed: v.optional(wholeNumber(SPEED.min, SPEED.max), SPEED.normal),
  level: v.optional(
    v.union([oneOf(ORCHARD_LEVELS), levelNumberSchema], `${ORCHARD_LEVELS.join(", ")}, 1–${LEVEL_COUNT}`),
  ),
  pace: v.optional(oneOf(["normal", "slow"])),
  rival: v.optional(oneOf(RIVALS), "medium"),
  snakes: v.optional(wholeNumber(SNAKES.min, SNAKES.max), SNAKES.normal),
  players: v.optional(wholeNumber(PLAYERS.min, PLAYERS.max), PLAYERS.min),
  fruit: v.optional(oneOf(FRUIT_COUNTS), 1),
  twists: v.optional(v.array(oneOf(TWIST_NAMES), "[…]"), []),
});

type Keys = v.InferOutput<typeof keysSchema>;

/** Keeps only the keys that the mode uses. */
function usedKeys(
  mode: FreeConfig["mode"],
  {
    board = mode === "arena" ? ARENA_BOARD : "24x24",
    maze,
    speed,
    level = "beginner",
    rival,
    snakes,
    players,
    fruit,
    twists,
  }: Keys,
): FreeConfig {
  const ground = maze === undefined ? (mode === "speed-up" ? {} : { board }) : { maze };
  const options = { ...ground, fruit, twists: twistsFor(mode).filter((name) => twists.includes(name)) };
  if (mode === "classic") return { mode, speed, ...options };
  if (mode === "duel") return { mode, speed, rival, ...options };
  if (mode === "arena") {
    parse(wholeNumber(PLAYERS.min, Math.min(PLAYERS.max, snakes)), players, "players");
    const strength = players < snakes ? parse(oneOf(STRENGTHS), rival, "rival") : "medium";
    return { mode, speed, snakes, players, rival: strength, ...options, fruit: 1 };
  }
  return mode === "orchard"
    ? { mode, level: parse(oneOf(ORCHARD_LEVELS), level, "level"), ...options }
    : { mode, ...options };
}

/** A maze is checked as it was typed, so that a message can name the line, and then tidied. */
function freeConfig(mode: FreeConfig["mode"], keys: Keys): FreeConfig {
  const config = usedKeys(mode, keys);
  for (const one of config.twists) {
    const [other] = clashesOf(one, config.twists);
    if (other) throw new BadInput("error.twistsClash", { one, other });
  }
  if (config.mode === "arena" && modeOf(config).starts.length < config.snakes) {
    throw new BadInput("error.noRoomForSnakes", { snakes: config.snakes });
  }
  if (config.maze === undefined) return config;
  const maze = readMaze(config.maze);
  checkPlayable(modeOf(config), maze);
  return { ...config, maze: writeMaze(maze) };
}

function tidy(keys: Keys): SnakeConfig {
  const { mode, level = 1, pace } = keys;
  if (mode !== "journey") return freeConfig(mode, keys);
  const number = parse(levelNumberSchema, level, "level");
  // A puzzle has no pace.
  return { mode, level: number, ...(pace === "slow" && !isPuzzle(number) && { pace }) };
}

export const configSchema: v.GenericSchema<unknown, SnakeConfig> = v.pipe(keysSchema, v.transform(tidy));

export const freeConfigSchema: v.GenericSchema<unknown, FreeConfig> = v.pipe(
  keysSchema,
  v.transform((keys) => freeConfig(parse(oneOf(MODES), keys.mode, "mode"), keys)),
);
