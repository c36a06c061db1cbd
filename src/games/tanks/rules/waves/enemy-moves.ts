import { SECOND } from "../battle.ts";
import { clamp, moveTo } from "../geometry.ts";
import { tablesOf } from "../revisions.ts";
import { isBoss } from "./enemies/kind.ts";
import { BOSS_POST, kindOf } from "./enemy.ts";
import { followWarning, warn } from "./enemy-attacks.ts";
import type { WavesEvent } from "./events.ts";
import { hasLeftField } from "./field.ts";
import { FIELD, type WaveEnemy, type WavesState } from "./state.ts";
import { targetOf } from "./tank.ts";

/** In pixels a step. */
const PACE_TO_POST = 5;
/** One that rolls forward stops here, short of the tanks' ground. */
const LOWEST_POST = 240;

function turnAtEdges(enemy: WaveEnemy): void {
  if (enemy.x < enemy.size / 2) enemy.vx = Math.abs(enemy.vx);
  else if (enemy.x > FIELD.width - enemy.size / 2) enemy.vx = -Math.abs(enemy.vx);
}

/** Drifting starts at the top edge, so that a column winds along one path. */
function travel(enemy: WaveEnemy): void {
  if (!enemy.diving) turnAtEdges(enemy);
  moveTo(enemy, enemy.x + (enemy.y > 0 ? enemy.vx : 0), enemy.y + enemy.vy);
}

function roam(state: WavesState, enemy: WaveEnemy): void {
  const { roams } = kindOf(state, enemy);
  const pace = enemy.v / SECOND;
  if (roams === "after-the-tank") {
    moveTo(enemy, enemy.x + clamp(targetOf(state, enemy).x - enemy.x, -pace, pace), enemy.y);
  } else if (roams === "to-and-fro") {
    enemy.vx = enemy.vx < 0 ? -pace : pace;
    turnAtEdges(enemy);
    moveTo(enemy, enemy.x + enemy.vx, enemy.y);
  } else if (roams === "forward" && enemy.y < LOWEST_POST) {
    moveTo(enemy, enemy.x, enemy.y + pace);
  }
}

function moveEnemy(state: WavesState, enemy: WaveEnemy, events: WavesEvent[]): void {
  enemy.dx = 0;
  enemy.dy = 0;
  if (enemy.post === null) {
    travel(enemy);
  } else if (enemy.y < enemy.post) {
    moveTo(enemy, enemy.x, Math.min(enemy.post, enemy.y + PACE_TO_POST));
  } else if (enemy.warning) {
    followWarning(state, enemy, enemy.warning, events);
  } else if (enemy.rest > 0) {
    enemy.rest -= 1;
    roam(state, enemy);
  } else {
    warn(state, enemy, events);
  }
}

/** A boss that has rammed its way off the field comes back from the top. */
function bringBack(state: WavesState, boss: WaveEnemy): void {
  boss.x = clamp(boss.x, boss.size, FIELD.width - boss.size);
  boss.y = -boss.size / 2 - tablesOf(state).entry;
  boss.post = BOSS_POST;
  boss.diving = false;
}

export function moveEnemies(state: WavesState, events: WavesEvent[]): void {
  state.enemies = state.enemies.filter((enemy) => isBoss(enemy) || !hasLeftField(state, enemy));
  for (const enemy of state.enemies) {
    if (hasLeftField(state, enemy)) bringBack(state, enemy);
    moveEnemy(state, enemy, events);
  }
}
