import { SECOND } from "../battle.ts";
import { cameWithin } from "../geometry.ts";
import { damage } from "./damage.ts";
import type { PickupKind } from "./formations.ts";
import type { WavesEvent, WavesState } from "./state.ts";

/** In steps. */
export const WEAPON_STEPS = 12 * SECOND;
const SHIELD_STEPS = 8 * SECOND;
const MOST_LIVES = 5;
const BOMB_DAMAGE = 12;
/** Wider than the radius within which the tank is hit: a brush is enough. */
const REACH = 44;

function detonate(state: WavesState, events: WavesEvent[]): void {
  state.shots = [];
  // The list grows as blobs split, and the blast takes their pieces too.
  for (const enemy of state.enemies) {
    if (enemy.health > 0 && enemy.y > -enemy.size / 2) damage(state, enemy, BOMB_DAMAGE, events);
  }
}

function use(state: WavesState, pickupKind: PickupKind, events: WavesEvent[]): void {
  if (pickupKind === "spread") state.spreadUntil = state.tick + WEAPON_STEPS;
  else if (pickupKind === "rapid") state.rapidUntil = state.tick + WEAPON_STEPS;
  else if (pickupKind === "shield") state.shieldedUntil = state.tick + SHIELD_STEPS;
  else if (pickupKind === "life") state.lives = Math.min(MOST_LIVES, state.lives + 1);
  else detonate(state, events);
}

export function collectPickups(state: WavesState, events: WavesEvent[]): void {
  for (const pickup of state.pickups.filter((each) => cameWithin(each, state.tank, REACH))) {
    state.pickups.splice(state.pickups.indexOf(pickup), 1);
    use(state, pickup.pickupKind, events);
    events.push({ type: "collected", pickupKind: pickup.pickupKind });
  }
}
