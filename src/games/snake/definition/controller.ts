import { isDirection, OPPOSITE } from "../../../engine/direction.ts";
import type { Command } from "../../../engine/rules.ts";
import type { Controller } from "../../../game/game.ts";
import { isTwoPlayer, type SnakeConfig } from "../rules/choices.ts";
import { nextMove } from "../rules/moves.ts";
import { createRival } from "../rules/rival/index.ts";
import type { Snake } from "../rules/snake.ts";
import type { SnakeState } from "../rules/state.ts";

/** How long a fatal step waits for a saving turn. */
const GRACE_MS = 80;

function isResting({ match }: SnakeState): boolean {
  return match !== null && match.rest > 0;
}

export function graceMs(state: SnakeState): number {
  const players = state.match && !isTwoPlayer(state.config) ? state.snakes.slice(0, 1) : state.snakes;
  const isDoomed = (snake: Snake): boolean => nextMove(state, snake, state.tick + 1).crash !== null;
  return !isResting(state) && players.some(isDoomed) ? GRACE_MS : 0;
}

export function controller(config: SnakeConfig): Controller<SnakeState> {
  const rival = config.mode === "duel" && config.rival !== "human" && createRival(config, config.rival, 1);
  /** The seats that have not steered since the pause, until the next step. */
  const paused = new Set([0, 1]);
  return {
    beforeStep(state) {
      paused.clear();
      return rival && !isResting(state) ? [[rival(state), 1]] : [];
    },

    onIntent(intent, { snakes }): Command[] {
      if (intent.kind !== "press") return [];
      const seat = isTwoPlayer(config) ? (intent.seat ?? 0) : 0;
      const command = (name: string): Command => (seat > 0 ? [name, seat] : [name]);
      const { control } = intent;
      // The first turn after a pause replaces any from before it, unless it is a U-turn that needs them.
      const replaces =
        isDirection(control) &&
        paused.delete(seat) &&
        OPPOSITE[control] !== (snakes[seat]?.forced ?? snakes[seat]?.heading);
      return [...(replaces ? [command("drop-turns")] : []), command(control)];
    },
  };
}
