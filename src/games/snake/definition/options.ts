import { verbatim } from "../../../engine/message.ts";
import type { Config } from "../../../engine/rules.ts";
import type { Option } from "../../../game/game.ts";
import {
  ORCHARD_LEVELS,
  type OrchardLevel,
  PLAYERS,
  RIVALS,
  type Rival,
  SNAKES,
  type SnakeConfig,
  SPEED,
  STRENGTHS,
} from "../rules/choices.ts";
import { gridOf } from "../rules/maze-text.ts";
import type { SnakeState } from "../rules/state.ts";

/** Top 10s go by these bands of speed. */
const BANDS = [
  [1, 10],
  [11, 19],
  [20, 25],
] as const;

function named(key: "level" | "rival", values: readonly (OrchardLevel | Rival)[]): Option {
  return {
    kind: "choice",
    key,
    label: `snake.${key}`,
    choices: values.map((value) => ({ value, label: `snake.${value}` })),
  };
}

function arenaOptions(players: number, snakes: number): Option[] {
  const counts = Array.from({ length: PLAYERS.max }, (_, index) => index + 1);
  return [
    {
      kind: "choice",
      key: "players",
      label: "arena.players",
      choices: counts.map((value) => ({ value, label: verbatim(String(value)) })),
    },
    ...(players < snakes ? [{ ...named("rival", STRENGTHS), label: "arena.rivals" } as const] : []),
    { kind: "slider", key: "snakes", label: "arena.snakes", ...SNAKES },
  ];
}

export function options(config: SnakeConfig): Option[] {
  const { mode } = config;
  return [
    ...(config.mode === "arena" ? arenaOptions(config.players, config.snakes) : []),
    ...(mode === "duel" ? [named("rival", RIVALS)] : []),
    ...("speed" in config ? [{ kind: "slider", key: "speed", label: "snake.speed", ...SPEED } as const] : []),
    ...(mode === "orchard" ? [named("level", ORCHARD_LEVELS)] : []),
  ];
}

export function category({ config: whole, slowestSpeed }: SnakeState): Config {
  if (whole.mode === "journey") return whole;
  const { maze, ...config } = whole;
  const band = BANDS.find(([, top]) => slowestSpeed <= top) ?? [];
  return {
    ...config,
    ...(maze && { grid: gridOf(maze) }),
    ...("speed" in config && { speed: band.join("–") }),
  };
}
