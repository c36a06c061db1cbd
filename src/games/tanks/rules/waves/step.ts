import { CEILING } from "../battle.ts";
import type { Disc } from "../geometry.ts";
import { runChainDown } from "./chain.ts";
import { hitRaiders, hitTank } from "./hits.ts";
import { marchRaiders } from "./march.ts";
import { collectPickups } from "./pickups.ts";
import { runSchedule } from "./schedule.ts";
import { hasLeftField, type WavesEvent, type WavesState } from "./state.ts";
import { fire, moveTank } from "./tank.ts";

/** Drops those that have left the field, and moves the others on in a straight line. */
function fly<Flier extends Disc>(fliers: readonly Flier[]): Flier[] {
  const flying = fliers.filter((flier) => !hasLeftField(flier) && (flier.y > 0 || flier.dy > 0));
  for (const flier of flying) {
    flier.x += flier.dx;
    flier.y += flier.dy;
  }
  return flying;
}

export function stepWaves(state: WavesState): WavesEvent[] {
  const events: WavesEvent[] = [];
  runSchedule(state, events);
  runChainDown(state);
  marchRaiders(state, events);
  moveTank(state);
  fire(state);
  state.bullets = fly(state.bullets.filter(({ y }) => y >= CEILING));
  state.shots = fly(state.shots);
  state.pickups = fly(state.pickups);
  state.beams = state.beams.filter(({ until }) => state.tick <= until);
  hitRaiders(state, events);
  collectPickups(state, events);
  hitTank(state, events);
  state.enemies = state.enemies.filter(({ health }) => health > 0);
  return events;
}
