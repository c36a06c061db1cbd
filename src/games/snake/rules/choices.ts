// What a config can hold. config.ts has the schema that checks one.

/** Those of free play. */
export const MODES = ["classic", "speed-up", "orchard", "duel"] as const;
export const SPEED = { min: 1, normal: 15, max: 25 } as const;
export const SIDE = { min: 8, max: 64 } as const;
export const FRUIT_COUNTS = [1, 3, 5] as const;

export const LEVELS = ["beginner", "intermediate", "advanced"] as const;
export type OrchardLevel = (typeof LEVELS)[number];

export const RIVALS = ["human", "easy", "medium", "hard"] as const;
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
);

/** A level brings its own board and twists. At the slow `pace` it earns only the first star. */
export type JourneyConfig = { readonly mode: "journey"; readonly level: number; readonly pace?: "slow" };

export type SnakeConfig = FreeConfig | JourneyConfig;

export function boardSize(board: string): [width: number, height: number] {
  const [width = 0, height = 0] = board.split("x").map(Number);
  return [width, height];
}

export function isTwoPlayer(config: SnakeConfig): boolean {
  return config.mode === "duel" && config.rival === "human";
}
