// What a config can hold. config.ts has the schema that checks one.

/** Those of free play. */
export const MODES = ["classic", "speed-up", "orchard", "duel", "arena"] as const;
export const SPEED = { min: 1, normal: 15, max: 25 } as const;
export const SIDE = { min: 8, max: 64 } as const;
export const FRUIT_COUNTS = [1, 3, 5] as const;

/** How many an arena holds, and how many of them can be people. */
export const SNAKES = { min: 2, normal: 6, max: 8 } as const;
export const PLAYERS = { min: 1, max: 4 } as const;
export const ARENA_BOARD = "24x36";

export const ORCHARD_LEVELS = ["beginner", "intermediate", "advanced"] as const;
export type OrchardLevel = (typeof ORCHARD_LEVELS)[number];

export const STRENGTHS = ["easy", "medium", "hard"] as const;
export type Strength = (typeof STRENGTHS)[number];

export const RIVALS = ["human", ...STRENGTHS] as const;
export type Rival = (typeof RIVALS)[number];

/** In the order in which they act, which is part of the rules. */
export const TWIST_NAMES = [
  "wrap",
  "portals",
  "twin",
  "runaway",
  "fog",
  "bonus",
  "sour",
  "peaceful",
  "keys",
  "crates",
  "currents",
  "ice",
  "bridges",
  "hedgehogs",
  "mines",
  "mirror",
  "gaps",
  "shed",
  "magnet",
  "shells",
] as const;
export type TwistName = (typeof TWIST_NAMES)[number];

/** It has a `board` or a `maze`, except in Speed-up, which has a board of its own. */
export type FreeConfig = {
  readonly board?: string;
  readonly maze?: string;
  readonly fruit: number;
  readonly twists: readonly TwistName[];
} & (
  | { readonly mode: "classic"; readonly speed: number }
  | { readonly mode: "speed-up" }
  | { readonly mode: "orchard"; readonly level: OrchardLevel }
  | { readonly mode: "duel"; readonly speed: number; readonly rival: Rival }
  // Its `fruit` is always 1, which there means one for each living snake.
  | {
      readonly mode: "arena";
      readonly speed: number;
      readonly snakes: number;
      readonly players: number;
      readonly rival: Strength;
    }
);

/** A level brings its own board and twists. At the slow `pace` it earns only the first star. */
export type JourneyConfig = { readonly mode: "journey"; readonly level: number; readonly pace?: "slow" };

export type SnakeConfig = FreeConfig | JourneyConfig;

export function boardSize(board: string): [width: number, height: number] {
  const [width = 0, height = 0] = board.split("x").map(Number);
  return [width, height];
}

/** How many people play. They have the first seats. */
export function playersOf(config: SnakeConfig): number {
  if (config.mode === "arena") return config.players;
  return config.mode === "duel" && config.rival === "human" ? 2 : 1;
}

export function isSlowPace(config: SnakeConfig): boolean {
  return config.mode === "journey" && config.pace === "slow";
}
