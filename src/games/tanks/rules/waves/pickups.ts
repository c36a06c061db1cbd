import { SECOND } from "../battle.ts";
import { cameWithin } from "../geometry.ts";
import { tablesOf } from "../revisions.ts";
import type { PickupKind } from "./choices.ts";
import { damage, PICKUP } from "./damage.ts";
import type { WavesEvent } from "./events.ts";
import { sweepShots } from "./field.ts";
import { healthFactor } from "./progress.ts";
import type { WavesState, WaveTank } from "./state.ts";

/** In steps, before a tank's `pickupTime`. */
export const WEAPON_STEPS = 12 * SECOND;
const SHIELD_STEPS = 8 * SECOND;
/** In plain shells, in the first wave. */
const BOMB_POWER = 12;
/** Wider than the radius within which the tank is hit: a brush is enough. */
const REACH = 44;

function detonate(state: WavesState, tank: WaveTank, events: WavesEvent[]): void {
  sweepShots(state, events);
  const blow = { power: BOMB_POWER * healthFactor(state), by: tank };
  // The list grows as blobs split, and the blast takes their pieces too.
  for (const enemy of state.enemies) if (enemy.y > -enemy.size / 2) damage(state, enemy, blow, events);
}

function use(state: WavesState, tank: WaveTank, pickupKind: PickupKind, events: WavesEvent[]): void {
  const { seat, pickupTime } = tank;
  if (pickupKind === "life" && tank.lives >= tank.mostLives) {
    const points = tablesOf(state).spareLifePoints;
    state.score += points;
    events.push({ type: "spareLife", seat, points });
    return;
  }
  if (pickupKind === "spread") tank.spreadUntil = state.clock + WEAPON_STEPS * pickupTime;
  else if (pickupKind === "rapid") tank.rapidUntil = state.clock + WEAPON_STEPS * pickupTime;
  else if (pickupKind === "shield") tank.shieldedUntil = state.clock + SHIELD_STEPS * pickupTime;
  else if (pickupKind === "life") tank.lives += 1;
  else detonate(state, tank, events);
  events.push({ type: "collected", seat, pickupKind });
}

/** Undoes a magnet's pull, so that one that is out of its reach again does not fly off. */
export function letPickupsFall({ pickups }: WavesState): void {
  for (const pickup of pickups) Object.assign(pickup, PICKUP);
}

export function collectPickups(state: WavesState, tank: WaveTank, events: WavesEvent[]): void {
  for (const pickup of state.pickups.filter((each) => cameWithin(each, tank, REACH))) {
    state.pickups.splice(state.pickups.indexOf(pickup), 1);
    use(state, tank, pickup.pickupKind, events);
  }
}
