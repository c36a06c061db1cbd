import { SECOND } from "../battle.ts";
import { ATTACKS, type AttackName, SHOT_SIZE, type Weapon } from "./attacks.ts";
import { isEnraged, spawnFrom } from "./enemy.ts";
import { isBoss, KINDS } from "./kinds.ts";
import { raysOf, turn } from "./rays.ts";
import {
  pressure,
  type Ray,
  type Warning,
  type WaveEnemy,
  type WavesEvent,
  type WavesState,
} from "./state.ts";

const STEPS_BETWEEN_VOLLEYS = 7;
const BEAM_STEPS = 28;

function nextAttack(enemy: WaveEnemy): AttackName | undefined {
  const { attacks, enraged } = KINDS[enemy.kind];
  const list = (isEnraged(enemy) ? enraged : attacks) ?? [];
  return list[isBoss(enemy) ? enemy.attacksMade % list.length : enemy.attacksMade];
}

/** Announces an enemy's next attack. One that has none left falls from its post. */
export function warn(state: WavesState, enemy: WaveEnemy, events: WavesEvent[]): void {
  const name = nextAttack(enemy);
  if (!name) {
    enemy.post = null;
    return;
  }
  const attack = ATTACKS[name];
  enemy.warning = { attack: name, rays: raysOf(state, enemy, attack), left: attack.warn, fired: 0 };
  enemy.attacksMade += 1;
  events.push({ type: "warned", attack: name });
}

function send(state: WavesState, enemy: WaveEnemy, weapon: Weapon, ray: Ray): void {
  const { x, y, ux, uy } = ray;
  if (weapon.sends === "beams") {
    state.beams.push({ x, y, until: state.tick + BEAM_STEPS });
  } else if (weapon.sends === "brood") {
    const reach = enemy.size / 2;
    // A brood is worth nothing, or a boss could be kept alive for points.
    spawnFrom(state, weapon.kind, { x: x + ux * reach, y: y + uy * reach, ux, uy }, 0);
  } else {
    const pace = (weapon.speed * pressure(state)) / SECOND;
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
export function followWarning(state: WavesState, enemy: WaveEnemy, warning: Warning): void {
  warning.left -= 1;
  if (warning.left > 0) return;
  const attack = ATTACKS[warning.attack];
  for (const ray of warning.rays) send(state, enemy, attack, ray);
  warning.fired += 1;
  if (attack.sends === "shots" && warning.fired < (attack.volleys ?? 1)) {
    warning.rays = warning.rays.map((ray) => turn(ray, attack.twist ?? 0));
    warning.left = STEPS_BETWEEN_VOLLEYS;
  } else {
    enemy.warning = null;
    enemy.rest = attack.rest;
  }
}
