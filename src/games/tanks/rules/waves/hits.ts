import { isShielded, loseLife } from "../battle.ts";
import { cameWithin, type Disc, type Mover } from "../geometry.ts";
import { fileByPlace } from "../grid.ts";
import { BEAM_WIDTH } from "./attacks.ts";
import { breakChain } from "./chain.ts";
import { damage } from "./damage.ts";
import { isBoss } from "./kinds.ts";
import { type Beam, TANK_RADIUS, type WaveEnemy, type WavesEvent, type WavesState } from "./state.ts";
import { BULLET_PACE, BULLET_SIZE } from "./tank.ts";

/** How far from an enemy a bullet can end a step in which it touched it. */
function reachOf({ size, dx, dy }: WaveEnemy): number {
  return (size + BULLET_SIZE) / 2 + BULLET_PACE + Math.abs(dx) + Math.abs(dy);
}

export function hitEnemies(state: WavesState, events: WavesEvent[]): void {
  const search = fileByPlace(state, state.enemies, reachOf, ({ health }) => health <= 0);
  state.bullets = state.bullets.filter((bullet) => {
    const enemy = search(bullet, (other) => cameWithin(bullet, other, (bullet.size + other.size) / 2));
    if (!enemy) return true;
    damage(state, enemy, 1, events);
    if (enemy.health > 0) events.push({ type: "dented", id: enemy.id, x: bullet.x, y: bullet.y });
    return false;
  });
}

/** A beam starts above the tank's ground and runs to the bottom, so only `x` matters. */
function crossed({ x, dx }: Mover, beam: Beam): boolean {
  const reach = BEAM_WIDTH / 2 + TANK_RADIUS;
  return Math.min(x, x - dx) < beam.x + reach && Math.max(x, x - dx) > beam.x - reach;
}

export function hitTank(state: WavesState, events: WavesEvent[]): void {
  if (isShielded(state)) return;
  const { tank, tick } = state;
  const touched = (disc: Disc): boolean => cameWithin(disc, tank, disc.size / 2 + TANK_RADIUS);
  const enemy = state.enemies.find((each) => each.health > 0 && tick > each.harmlessUntil && touched(each));
  const shot = state.shots.find(touched);
  if (!enemy && !shot && !state.beams.some((beam) => crossed(tank, beam))) return;
  if (enemy && !isBoss(enemy)) enemy.health = 0;
  state.shots = state.shots.filter((each) => each !== shot);
  breakChain(state);
  events.push(loseLife(state));
}
