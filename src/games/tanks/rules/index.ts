import type { Rules } from "../../../engine/rules.ts";
import { STEP_MS } from "./battle.ts";
import { configSchema, type TanksConfig } from "./config.ts";
import { applyToOriginal, type OriginalState, startOriginal, stepOriginal } from "./original.ts";
import { REVISIONS } from "./revisions.ts";
import { FIELD, startWaves, type WavesEvent, type WavesState } from "./waves/state.ts";
import { stepWaves } from "./waves/step.ts";
import { applyToWaves } from "./waves/tank.ts";

export type TanksState = OriginalState | WavesState;
/** Original's events are among those of Waves. */
export type TanksEvent = WavesEvent;

function snapshot({ lives, tank, enemies, bullets }: TanksState): object {
  return {
    lives,
    tank: { x: tank.x, y: tank.y },
    enemies: enemies.map(({ id, shape, x, y, v, size, value }) => ({ id, shape, x, y, v, size, value })),
    bullets: bullets.map(({ id, x, y, v, size }) => ({ id, x, y, v, size })),
  };
}

export const tanksRules: Rules<TanksConfig, TanksState, TanksEvent> = {
  game: "tanks",
  config: configSchema,
  commands: {
    up: [],
    down: [],
    left: [],
    right: [],
    hold: [
      [-1, 1],
      [-1, 1],
    ],
    drag: [
      [-FIELD.width, FIELD.width],
      [-FIELD.height, FIELD.height],
    ],
  },
  revisions: REVISIONS,
  revision: () => 1,
  start: ({ mode }, seed, revision) => (mode === "waves" ? startWaves(seed, revision) : startOriginal(seed)),
  applyCommand: (state, command) =>
    state.mode === "waves" ? applyToWaves(state, command) : applyToOriginal(state, command),
  step: (state) => (state.mode === "waves" ? stepWaves(state) : stepOriginal(state)),
  stepMs: () => STEP_MS,
  snapshot,
};
