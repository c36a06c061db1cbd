import { isIn, SECOND } from "../battle.ts";
import { tablesOf } from "../revisions.ts";
import { type Attack, SHOT_SIZE, type Weapon } from "./attacks.ts";
import { isBoss } from "./enemies/kind.ts";
import { isEnraged, kindOf, spawnFrom } from "./enemy.ts";
import type { WavesEvent } from "./events.ts";
import { speedFactor } from "./progress.ts";
import { raysOf, turn } from "./rays.ts";
import type { Ray, Warning, WaveEnemy, WavesState } from "./state.ts";

const STEPS_BETWEEN_VOLLEYS = 7;
export const BEAM_STEPS = 28;
export const BURST_STEPS = 8;

function nextAttack(state: WavesState, enemy: WaveEnemy): Attack | undefined {
  const { attacks, enraged } = kindOf(state, enemy);
  const list = (isEnraged(enemy) ? enraged : attacks) ?? [];
  const rounds = enemy.elite ? tablesOf(state).elite.rounds : 1;
  if (!isBoss(enemy) && enemy.attacksMade >= rounds * list.length) return undefined;
  return list[enemy.attacksMade % list.length];
}

/** Announces an enemy's next attack. One that has none left falls from its post. */
export function warn(state: WavesState, enemy: WaveEnemy, events: WavesEvent[]): void {
  const attack = nextAttack(state, enemy);
  if (!attack) {
    enemy.post = null;
    return;
  }
  enemy.warning = { attack, rays: raysOf(state, enemy, attack), left: attack.warn, fired: 0 };
  enemy.attacksMade += 1;
  events.push({ type: "warned", id: enemy.id, sends: attack.sends });
}

function send(state: WavesState, enemy: WaveEnemy, weapon: Weapon, ray: Ray): void {
  const { x, y, ux, uy } = ray;
  if (weapon.sends === "beams") {
    state.beams.push({ x, y, until: state.clock + BEAM_STEPS });
  } else if (weapon.sends === "bombs") {
    state.bursts.push({ x, y, until: state.clock + BURST_STEPS });
  } else if (weapon.sends === "brood") {
    const reach = enemy.size / 2;
    // A brood is worth nothing, or a boss could be kept alive for points.
    spawnFrom(state, weapon.kind, { x: x + ux * reach, y: y + uy * reach, ux, uy }, 0);
  } else {
    const pace = (weapon.speed * speedFactor(state)) / SECOND;
    if (weapon.sends === "shots") {
      state.shots.push({ x, y, dx: ux * pace, dy: uy * pace, size: SHOT_SIZE });
      return;
    }
    enemy.vx = ux * pace;
    enemy.vy = uy * pace;
    enemy.post = null;
    enemy.diving = true;
  }
}

/** Counts a warning down, and makes its attack when it runs out. */
export function followWarning(
  state: WavesState,
  enemy: WaveEnemy,
  warning: Warning,
  events: WavesEvent[],
): void {
  warning.left -= 1;
  if (warning.left > 0) return;
  const { attack } = warning;
  for (const ray of warning.rays) send(state, enemy, attack, ray);
  events.push({ type: "attacked", id: enemy.id, sends: attack.sends });
  warning.fired += 1;
  if (attack.sends === "shots" && warning.fired < (attack.volleys ?? 1)) {
    warning.rays = warning.rays.map((ray) => turn(ray, attack.spin ?? 0));
    warning.left = STEPS_BETWEEN_VOLLEYS;
  } else {
    enemy.warning = null;
    // Attacks are shared between the tanks, so two meet more of them.
    enemy.rest = Math.round(
      attack.rest * (state.tanks.filter(isIn).length > 1 ? tablesOf(state).coop.rest : 1),
    );
  }
}
