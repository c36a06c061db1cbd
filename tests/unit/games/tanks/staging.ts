import { advance } from "../../../../src/engine/run.ts";
import { tanksRules } from "../../../../src/games/tanks/rules/index.ts";
import { startWaves } from "../../../../src/games/tanks/rules/waves/state.ts";

/** Takes steps and returns their events. */
export function steps(state, count = 1) {
  return Array.from({ length: count }, () => advance(tanksRules, state)).flat();
}

/** Waves with no squads to come and a tank that holds its fire. */
export function emptyWaves(seed = 1) {
  return { ...startWaves(seed, 1), lullUntil: 1e9, reload: 1e9 };
}

export function bulletAt(x, y) {
  return { id: 0, x, y, dx: 0, dy: -18, v: 900, size: 10 };
}
