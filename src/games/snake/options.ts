import type { Config } from "../../engine/rules.ts";
import { type Text, verbatim } from "../../engine/text.ts";
import type { Option } from "../../kit/game.ts";
import { messages, speedOf } from "./messages.ts";
import { LEVELS, type SnakeConfig, SPEED } from "./rules/config.ts";
import type { SnakeState } from "./rules/state.ts";

export const TALL_BOARD = "16x26";
const BOARDS = ["10x10", "16x16", "24x24", TALL_BOARD];

/** Classic's top 10s go by these bands of speed. */
const BANDS = [
  [1, 10],
  [11, 19],
  [20, 25],
] as const;

function boardName(board: string): Text {
  return verbatim(board.replace("x", "×"));
}

export function options(config: SnakeConfig): Option[] {
  if (config.mode === "speed-up") return [];
  // A link may ask for a board that is not on offer.
  const boards = [...new Set([...BOARDS, config.board])].map((value) => ({ value, label: boardName(value) }));
  const levels = LEVELS.map((value) => ({ value, label: messages[value] }));
  return [
    { kind: "choice", key: "board", label: messages.board, choices: boards },
    config.mode === "classic"
      ? { kind: "slider", key: "speed", label: messages.speed, min: SPEED.min, max: SPEED.max }
      : { kind: "choice", key: "level", label: messages.level, choices: levels },
  ];
}

export function category({ config, slowestSpeed }: SnakeState): Config {
  if (config.mode !== "classic") return config;
  const band = BANDS.find(([, top]) => slowestSpeed <= top) ?? [];
  return { ...config, speed: band.join("–") };
}

export function describe({ board, speed, level }: Config): Text[] {
  const levelName = LEVELS.find((name) => name === level);
  return [
    ...(board ? [boardName(String(board))] : []),
    ...(speed ? [speedOf(String(speed))] : []),
    ...(levelName ? [messages[levelName]] : []),
  ];
}
