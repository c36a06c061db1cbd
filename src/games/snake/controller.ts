import type { Command } from "../../engine/rules.ts";
import type { Controller } from "../../kit/game.ts";
import { isTwoPlayer, type SnakeConfig } from "./rules/choices.ts";
import { nextMove } from "./rules/moves.ts";
import { createRival } from "./rules/rival/index.ts";
import type { SnakeState } from "./rules/state.ts";

/** How long a fatal step waits for a saving turn. */
const GRACE_MS = 80;

function isResting({ match }: SnakeState): boolean {
  return match !== null && match.rest > 0;
}

export function graceMs(state: SnakeState): number {
  const players = state.snakes.slice(0, isTwoPlayer(state.config) ? 2 : 1);
  return !isResting(state) && players.some((snake) => nextMove(state, snake).fatal) ? GRACE_MS : 0;
}

export function controller(config: SnakeConfig): Controller<SnakeState> {
  const rival = config.mode === "duel" && config.rival !== "human" && createRival(config, config.rival, 1);
  return {
    beforeStep: (state) => (rival && !isResting(state) ? [[rival(state), 1]] : []),

    onIntent(intent): Command[] {
      if (intent.kind !== "press") return [];
      return [intent.seat && isTwoPlayer(config) ? [intent.control, intent.seat] : [intent.control]];
    },
  };
}
