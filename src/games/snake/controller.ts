import type { Command } from "../../engine/rules.ts";
import type { Controller } from "../../kit/game.ts";
import { isTwoPlayer } from "./hud.ts";
import type { SnakeConfig } from "./rules/choices.ts";
import { nextMove } from "./rules/moves.ts";
import type { SnakeState } from "./rules/state.ts";

/** How long a fatal step waits for a saving turn. */
const GRACE_MS = 80;

export function graceMs(state: SnakeState): number {
  const players = state.snakes.slice(0, isTwoPlayer(state.config) ? 2 : 1);
  const resting = state.match !== null && state.match.rest > 0;
  return !resting && players.some((snake) => nextMove(state, snake).fatal) ? GRACE_MS : 0;
}

export function controller(config: SnakeConfig): Controller<SnakeState> {
  return {
    onIntent(intent): Command[] {
      if (intent.kind !== "press") return [];
      return [intent.seat && isTwoPlayer(config) ? [intent.control, intent.seat] : [intent.control]];
    },
  };
}
