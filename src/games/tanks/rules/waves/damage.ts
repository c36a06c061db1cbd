import { clamp, type Point } from "../geometry.ts";
import { keepChain, multiplier } from "./chain.ts";
import type { Gift } from "./formations.ts";
import { isBoss } from "./kinds.ts";
import { hatch, isEnraged } from "./raider.ts";
import { down, fan } from "./rays.ts";
import { type Raider, TANK_BOUNDS, type WavesEvent, type WavesState } from "./state.ts";

const PICKUP = { size: 36, dx: 0, dy: 3 } as const;
const BLOB_PIECES = 3;

function drop(state: WavesState, gift: Gift, { x, y }: Point): void {
  state.pickups.push({ ...PICKUP, gift, x: clamp(x, TANK_BOUNDS.left, TANK_BOUNDS.right), y });
}

function destroy(state: WavesState, raider: Raider, events: WavesEvent[]): void {
  const points = raider.value * multiplier(state);
  state.score += points;
  state.chain += 1;
  keepChain(state);
  events.push({ type: "destroyed", enemy: raider, points });
  if (raider.gift) drop(state, raider.gift, raider);
  if (raider.kind === "blob") {
    for (const ray of fan(down(raider), BLOB_PIECES, 5))
      hatch(state, "pebble", ray, raider.value / BLOB_PIECES);
  }
  if (isBoss(raider)) {
    state.shots = [];
    state.beams = [];
    events.push({ type: "defeated", enemy: raider });
  }
}

/** One that this destroys stays listed, without health, until the step ends. */
export function damage(state: WavesState, raider: Raider, amount: number, events: WavesEvent[]): void {
  const wasEnraged = isEnraged(raider);
  raider.health -= amount;
  if (raider.health <= 0) {
    destroy(state, raider, events);
  } else if (isBoss(raider)) {
    keepChain(state);
    if (wasEnraged || !isEnraged(raider)) return;
    raider.attacksMade = 0;
    drop(state, "rapid", raider);
    events.push({ type: "enraged", enemy: raider });
  }
}
