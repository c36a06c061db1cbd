import { isIn, isShielded, loseLife } from "../battle.ts";
import { cameWithin, type Disc, type Mover } from "../geometry.ts";
import { tablesOf } from "../revisions.ts";
import { buildSpatialGrid } from "../spatial-grid.ts";
import { BEAM_WIDTH, BURST_SIZE } from "./attacks.ts";
import { breakChain } from "./chain.ts";
import { coverMet, damageCover } from "./cover.ts";
import { type Blow, damage } from "./damage.ts";
import { isBoss } from "./enemies/kind.ts";
import { isGuarding } from "./enemy.ts";
import type { WavesEvent } from "./events.ts";
import { ownerOf } from "./gun.ts";
import { isRocket, LARGEST_SHELL, SHELL_PACE } from "./shells.ts";
import {
  type Hazard,
  type Shell,
  TANK_RADIUS,
  type WaveEnemy,
  type WavesState,
  type WaveTank,
} from "./state.ts";
import { forEachUpgrade } from "./upgrades/index.ts";

/** How far from an enemy a shell can end a step in which it touched it. */
function reachOf({ size, dx, dy }: WaveEnemy): number {
  return (size + LARGEST_SHELL) / 2 + SHELL_PACE + Math.abs(dx) + Math.abs(dy);
}

/** A barrage does not charge the next one. */
function blowOf(state: WavesState, shell: Shell): Blow {
  return { power: shell.power, by: shell.kind === "barrage" ? null : ownerOf(state, shell) };
}

/** Returns whether the shell flies on. */
function hitEnemy(state: WavesState, shell: Shell, enemy: WaveEnemy, events: WavesEvent[]): boolean {
  const place = { id: enemy.id, x: shell.x, y: shell.y };
  if (shell.dy < 0 && shell.pierces === 0 && !isRocket(shell) && isGuarding(state, enemy)) {
    events.push({ type: "blocked", ...place });
    return false;
  }
  damage(state, enemy, blowOf(state, shell), events);
  const tank = ownerOf(state, shell);
  if (shell.kind === "main")
    forEachUpgrade(state, tank, (upgrade, fitted) => upgrade.onHit?.(fitted, shell, enemy, events));
  if (enemy.health > 0) events.push({ type: "dented", ...place });
  if (shell.pierces === 0) return false;
  shell.pierces -= 1;
  shell.passed.push(enemy.id);
  return true;
}

/** Rockets fly over cover. */
export function hitWithShells(state: WavesState, events: WavesEvent[]): void {
  const search = buildSpatialGrid(state, state.enemies, reachOf, ({ health }) => health <= 0);
  state.bullets = state.bullets.filter((shell) => {
    const enemy = search(
      shell,
      (other) => cameWithin(shell, other, (shell.size + other.size) / 2) && !shell.passed.includes(other.id),
    );
    if (enemy) return hitEnemy(state, shell, enemy, events);
    const piece = isRocket(shell) ? undefined : coverMet(state, shell, shell.size / 2);
    if (piece) damageCover(state, piece, blowOf(state, shell), events);
    return !piece;
  });
}

/** A beam starts above the tank's ground and runs to the bottom, so only `x` matters. */
function crossed({ x, dx }: Mover, beam: Hazard): boolean {
  const reach = BEAM_WIDTH / 2 + TANK_RADIUS;
  return Math.min(x, x - dx) < beam.x + reach && Math.max(x, x - dx) > beam.x - reach;
}

/** Where a wave's end sweeps its shots away, they are harmless from the step in which its last enemy falls. */
function isWaveBeaten(state: WavesState): boolean {
  const { squads, enemies } = state;
  return (
    tablesOf(state).breather !== null && squads.length === 0 && enemies.every(({ health }) => health <= 0)
  );
}

export function hitTank(state: WavesState, tank: WaveTank, events: WavesEvent[]): void {
  if (isShielded(state, tank) || isWaveBeaten(state)) return;
  const touched = (disc: Disc): boolean => cameWithin(disc, tank, disc.size / 2 + TANK_RADIUS);
  const enemy = state.enemies.find(
    (each) => each.health > 0 && state.clock > each.harmlessUntil && touched(each),
  );
  const shot = state.shots.find(touched);
  const isCaught =
    state.beams.some((beam) => crossed(tank, beam)) ||
    state.bursts.some(({ x, y }) => touched({ x, y, dx: 0, dy: 0, size: BURST_SIZE }));
  if (!enemy && !shot && !isCaught) return;
  if (enemy && !isBoss(enemy)) enemy.health = 0;
  state.shots = state.shots.filter((each) => each !== shot);
  breakChain(state);
  events.push(loseLife(state, tank));
  if (!isIn(tank)) tank.barrageLeft = 0;
}
