import { SECOND } from "../battle.ts";
import { clamp, moveTo } from "../geometry.ts";
import { followWarning, warn } from "./assault.ts";
import { isBoss, KINDS } from "./kinds.ts";
import { BOSS_POST } from "./raider.ts";
import { FIELD, hasLeftField, type Raider, type WavesEvent, type WavesState } from "./state.ts";

/** In pixels a step. */
const PACE_TO_POST = 5;

function turnAtEdges(raider: Raider): void {
  if (raider.x < raider.size / 2) raider.vx = Math.abs(raider.vx);
  else if (raider.x > FIELD.width - raider.size / 2) raider.vx = -Math.abs(raider.vx);
}

/** Drifting starts at the top edge, so that a column winds along one path. */
function travel(raider: Raider): void {
  if (!raider.diving) turnAtEdges(raider);
  moveTo(raider, raider.x + (raider.y > 0 ? raider.vx : 0), raider.y + raider.vy);
}

function roam({ tank }: WavesState, raider: Raider): void {
  const { roams } = KINDS[raider.kind];
  const pace = raider.v / SECOND;
  if (roams === "after-the-tank") {
    moveTo(raider, raider.x + clamp(tank.x - raider.x, -pace, pace), raider.y);
  } else if (roams === "to-and-fro") {
    raider.vx = raider.vx < 0 ? -pace : pace;
    turnAtEdges(raider);
    moveTo(raider, raider.x + raider.vx, raider.y);
  }
}

function march(state: WavesState, raider: Raider, events: WavesEvent[]): void {
  raider.dx = 0;
  raider.dy = 0;
  if (raider.post === null) {
    travel(raider);
  } else if (raider.y < raider.post) {
    moveTo(raider, raider.x, Math.min(raider.post, raider.y + PACE_TO_POST));
  } else if (raider.warning) {
    followWarning(state, raider, raider.warning);
  } else if (raider.rest > 0) {
    raider.rest -= 1;
    roam(state, raider);
  } else {
    warn(state, raider, events);
  }
}

/** A boss that has rammed its way off the field comes back from the top. */
function bringBack(boss: Raider): void {
  boss.x = clamp(boss.x, boss.size, FIELD.width - boss.size);
  boss.y = -boss.size / 2;
  boss.post = BOSS_POST;
  boss.diving = false;
}

export function marchRaiders(state: WavesState, events: WavesEvent[]): void {
  state.enemies = state.enemies.filter((raider) => isBoss(raider) || !hasLeftField(raider));
  for (const raider of state.enemies) {
    if (hasLeftField(raider)) bringBack(raider);
    march(state, raider, events);
  }
}
