import * as v from "valibot";
import { oneOf, wholeNumber } from "../../../engine/schemas.ts";

export const SPEED = { min: 1, normal: 15, max: 25 } as const;
export const SIDE = { min: 8, max: 64 } as const;
export const LEVELS = ["beginner", "intermediate", "advanced"] as const;
export type Level = (typeof LEVELS)[number];

export type SnakeConfig =
  | { readonly mode: "classic"; readonly board: string; readonly speed: number }
  | { readonly mode: "speed-up" }
  | { readonly mode: "orchard"; readonly board: string; readonly level: Level };

export function boardSize(board: string): [width: number, height: number] {
  const [width = 0, height = 0] = board.split("x").map(Number);
  return [width, height];
}

const boardSchema = v.custom<string>(
  (board) =>
    typeof board === "string" &&
    /^[1-9]\d?x[1-9]\d?$/.test(board) &&
    boardSize(board).every((side) => side >= SIDE.min && side <= SIDE.max),
  `${SIDE.min}x${SIDE.min} … ${SIDE.max}x${SIDE.max}`,
);

export const configSchema: v.GenericSchema<unknown, SnakeConfig> = v.pipe(
  v.strictObject({
    mode: v.optional(oneOf(["classic", "speed-up", "orchard"]), "classic"),
    board: v.optional(boardSchema, "24x24"),
    speed: v.optional(wholeNumber(SPEED.min, SPEED.max), SPEED.normal),
    level: v.optional(oneOf(LEVELS), "beginner"),
  }),
  v.transform(({ mode, board, speed, level }): SnakeConfig => {
    if (mode === "classic") return { mode, board, speed };
    return mode === "orchard" ? { mode, board, level } : { mode };
  }),
);
