import { isIn } from "../battle.ts";
import { runChainDown } from "./chain.ts";
import { crushCover, moveCover, stopShots } from "./cover.ts";
import { moveEnemies } from "./enemy-moves.ts";
import type { WavesEvent } from "./events.ts";
import { flyOn } from "./field.ts";
import { fire, moveShells } from "./gun.ts";
import { hitTank, hitWithShells } from "./hits.ts";
import { isOffering } from "./offers.ts";
import { collectPickups, letPickupsFall } from "./pickups.ts";
import { runSchedule } from "./schedule.ts";
import { followBarrage } from "./special.ts";
import type { WavesState, WaveTank } from "./state.ts";
import { moveTank } from "./tank.ts";
import { forEachUpgrade } from "./upgrades/index.ts";

/** Whether the next step will move nothing, whatever `dx` and `dy` say. */
export function standsStill(state: WavesState): boolean {
  return state.freezeLeft > 0 || isOffering(state);
}

function driveTank(state: WavesState, tank: WaveTank, events: WavesEvent[]): void {
  moveTank(state, tank);
  fire(state, tank);
  followBarrage(state, tank, events);
  forEachUpgrade(state, tank, (upgrade, fitted) => upgrade.onStep?.(fitted, events));
}

function moveFliers(state: WavesState): void {
  moveShells(state);
  moveCover(state);
  state.shots = flyOn(state, state.shots);
  state.pickups = flyOn(state, state.pickups);
  state.beams = state.beams.filter(({ until }) => state.clock <= until);
  state.bursts = state.bursts.filter(({ until }) => state.clock <= until);
}

export function stepWaves(state: WavesState): WavesEvent[] {
  const events: WavesEvent[] = [];
  if (standsStill(state)) {
    state.freezeLeft = Math.max(0, state.freezeLeft - 1);
    return events;
  }
  state.clock += 1;
  runSchedule(state, events);
  runChainDown(state);
  moveEnemies(state, events);
  const tanks = state.tanks.filter(isIn);
  letPickupsFall(state);
  for (const tank of tanks) driveTank(state, tank, events);
  moveFliers(state);
  hitWithShells(state, events);
  stopShots(state, events);
  for (const tank of tanks) {
    crushCover(state, tank, events);
    collectPickups(state, tank, events);
  }
  // Last, so that whatever either tank has destroyed in this step hurts neither.
  for (const tank of tanks) hitTank(state, tank, events);
  state.enemies = state.enemies.filter(({ health }) => health > 0);
  state.cover = state.cover.filter(({ health }) => health > 0);
  return events;
}
