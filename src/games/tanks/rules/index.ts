import type { Range, Rules } from "../../../engine/rules.ts";
import { STEP_MS } from "./battle.ts";
import { configSchema, type TanksConfig } from "./config.ts";
import { applyToOriginal, type OriginalState, startOriginal, stepOriginal } from "./original.ts";
import { REVISIONS, tablesOf } from "./revisions.ts";
import { applyToWaves } from "./waves/commands.ts";
import type { WavesEvent } from "./waves/events.ts";
import { OFFER_SIZE } from "./waves/offers.ts";
import { waveOf } from "./waves/progress.ts";
import { startWaves } from "./waves/start.ts";
import { FIELD, type WavesState } from "./waves/state.ts";
import { stepWaves } from "./waves/step.ts";

export type TanksState = OriginalState | WavesState;
/** Original's events are among those of Waves. */
export type TanksEvent = WavesEvent;

const SEAT: Range = [0, 1, "optional"];

/** The offer is the first that waits, so that it is `null` exactly when the battle goes on. */
function campaignSnapshot(state: WavesState): object {
  const players = state.tanks.map(({ upgrades, offer, charge }) => ({
    upgrades: { ...upgrades },
    offer: offer && [...offer],
    charge,
  }));
  return {
    wave: waveOf(state),
    offer: state.tanks.find(({ offer }) => offer)?.offer?.slice() ?? null,
    upgrades: { ...state.tanks[0].upgrades },
    tanks: state.tanks.map(({ x, y, lives }) => ({ x, y, lives })),
    players,
  };
}

function snapshot(state: TanksState): object {
  const { tanks, enemies, bullets } = state;
  const [tank] = tanks;
  return {
    lives: tank.lives,
    tank: { x: tank.x, y: tank.y },
    enemies: enemies.map(({ id, shape, x, y, v, size, value }) => ({ id, shape, x, y, v, size, value })),
    bullets: bullets.map(({ id, x, y, v, size }) => ({ id, x, y, v, size })),
    ...(state.mode === "waves" && tablesOf(state).canBeWon && campaignSnapshot(state)),
  };
}

export const tanksRules: Rules<TanksConfig, TanksState, TanksEvent> = {
  game: "tanks",
  config: configSchema,
  lists: ["parts", "parts2"],
  commands: {
    up: [],
    down: [],
    left: [],
    right: [],
    hold: [[-1, 1], [-1, 1], SEAT],
    drag: [[-FIELD.width, FIELD.width], [-FIELD.height, FIELD.height], SEAT],
    choose: [[0, OFFER_SIZE - 1], SEAT],
    special: [SEAT],
  },
  revisions: REVISIONS,
  revision: ({ mode }) => (mode === "waves" ? REVISIONS.length : 1),
  start: (config, seed, revision) =>
    config.mode === "waves" ? startWaves(config, seed, revision) : startOriginal(seed),
  applyCommand: (state, command) =>
    state.mode === "waves" ? applyToWaves(state, command) : applyToOriginal(state, command),
  step: (state) => (state.mode === "waves" ? stepWaves(state) : stepOriginal(state)),
  stepMs: () => STEP_MS,
  snapshot,
};
