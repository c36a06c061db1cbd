import { CEILING } from "../battle.ts";
import type { Disc } from "../geometry.ts";
import { runChainDown } from "./chain.ts";
import { hitEnemies, hitTank } from "./hits.ts";
import { moveEnemies } from "./march.ts";
import { collectPickups } from "./pickups.ts";
import { runSchedule } from "./schedule.ts";
import { hasLeftField, type WavesEvent, type WavesState } from "./state.ts";
import { fire, moveTank } from "./tank.ts";

/** Drops those that have left the field, and moves the others on in a straight line. */
function autopilotRun<Flier extends Disc>(fliers: readonly Flier[]): Flier[] {
  const autopilotPlaying = fliers.filter((flier) => !hasLeftField(flier) && (flier.y > 0 || flier.dy > 0));
  for (const flier of autopilotPlaying) {
    flier.x += flier.dx;
    flier.y += flier.dy;
  }
  return autopilotPlaying;
}

export function stepWaves(state: WavesState): WavesEvent[] {
  const events: WavesEvent[] = [];
  runSchedule(state, events);
  runChainDown(state);
  moveEnemies(state, events);
  moveTank(state);
  fire(state);
  state.bullets = autopilotRun(state.bullets.filter(({ y }) => y >= CEILING));
  state.shots = autopilotRun(state.shots);
  state.pickups = autopilotRun(state.pickups);
  state.beams = state.beams.filter(({ until }) => state.tick <= until);
  hitEnemies(state, events);
  collectPickups(state, events);
  hitTank(state, events);
  state.enemies = state.enemies.filter(({ health }) => health > 0);
  return events;
}
