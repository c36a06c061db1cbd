import { clamp, type Point } from "../geometry.ts";
import { keepChain, multiplier } from "./chain.ts";
import { isEnraged, spawnFrom } from "./enemy.ts";
import type { PickupKind } from "./formations.ts";
import { isBoss } from "./kinds.ts";
import { down, fan } from "./rays.ts";
import { TANK_BOUNDS, type WaveEnemy, type WavesEvent, type WavesState } from "./state.ts";

const PICKUP = { size: 36, dx: 0, dy: 3 } as const;
const BLOB_PIECES = 3;

function drop(state: WavesState, pickupKind: PickupKind, { x, y }: Point): void {
  state.pickups.push({ ...PICKUP, pickupKind, x: clamp(x, TANK_BOUNDS.left, TANK_BOUNDS.right), y });
}

function destroy(state: WavesState, enemy: WaveEnemy, events: WavesEvent[]): void {
  const points = enemy.value * multiplier(state);
  state.score += points;
  state.chain += 1;
  keepChain(state);
  events.push({ type: "destroyed", enemy, points });
  if (enemy.pickupKind) drop(state, enemy.pickupKind, enemy);
  if (enemy.kind === "blob") {
    for (const ray of fan(down(enemy), BLOB_PIECES, 5))
      spawnFrom(state, "pebble", ray, enemy.value / BLOB_PIECES);
  }
  if (isBoss(enemy)) {
    state.shots = [];
    state.beams = [];
    events.push({ type: "defeated", enemy });
  }
}

/** One that this destroys stays listed, without health, until the step ends. */
export function damage(state: WavesState, enemy: WaveEnemy, amount: number, events: WavesEvent[]): void {
  const wasEnraged = isEnraged(enemy);
  enemy.health -= amount;
  if (enemy.health <= 0) {
    destroy(state, enemy, events);
  } else if (isBoss(enemy)) {
    keepChain(state);
    if (wasEnraged || !isEnraged(enemy)) return;
    enemy.attacksMade = 0;
    drop(state, "rapid", enemy);
    events.push({ type: "enraged", enemy });
  }
}
