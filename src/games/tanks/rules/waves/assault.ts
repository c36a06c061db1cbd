import { SECOND } from "../battle.ts";
import { ATTACKS, type AttackName, SHOT_SIZE, type Weapon } from "./attacks.ts";
import { isBoss, KINDS } from "./kinds.ts";
import { hatch, isEnraged } from "./raider.ts";
import { raysOf, turn } from "./rays.ts";
import { pressure, type Raider, type Ray, type Warning, type WavesEvent, type WavesState } from "./state.ts";

const STEPS_BETWEEN_VOLLEYS = 7;
const BEAM_STEPS = 28;

function nextAttack(raider: Raider): AttackName | undefined {
  const { attacks, enraged } = KINDS[raider.kind];
  const list = (isEnraged(raider) ? enraged : attacks) ?? [];
  return list[isBoss(raider) ? raider.attacksMade % list.length : raider.attacksMade];
}

/** Announces a raider's next attack. One that has none left falls from its post. */
export function warn(state: WavesState, raider: Raider, events: WavesEvent[]): void {
  const name = nextAttack(raider);
  if (!name) {
    raider.post = null;
    return;
  }
  const attack = ATTACKS[name];
  raider.warning = { attack: name, rays: raysOf(state, raider, attack), left: attack.warn, fired: 0 };
  raider.attacksMade += 1;
  events.push({ type: "warned", attack: name });
}

function send(state: WavesState, raider: Raider, weapon: Weapon, ray: Ray): void {
  const { x, y, ux, uy } = ray;
  if (weapon.sends === "beams") {
    state.beams.push({ x, y, until: state.tick + BEAM_STEPS });
  } else if (weapon.sends === "brood") {
    const reach = raider.size / 2;
    // A brood is worth nothing, or a boss could be kept alive for points.
    hatch(state, weapon.kind, { x: x + ux * reach, y: y + uy * reach, ux, uy }, 0);
  } else {
    const pace = (weapon.speed * pressure(state)) / SECOND;
    if (weapon.sends === "shots") {
      state.shots.push({ x, y, dx: ux * pace, dy: uy * pace, size: SHOT_SIZE });
      return;
    }
    raider.vx = ux * pace;
    raider.vy = uy * pace;
    raider.post = null;
    raider.diving = true;
  }
}

/** Counts a warning down, and makes its attack when it runs out. */
export function followWarning(state: WavesState, raider: Raider, warning: Warning): void {
  warning.left -= 1;
  if (warning.left > 0) return;
  const attack = ATTACKS[warning.attack];
  for (const ray of warning.rays) send(state, raider, attack, ray);
  warning.fired += 1;
  if (attack.sends === "shots" && warning.fired < (attack.volleys ?? 1)) {
    warning.rays = warning.rays.map((ray) => turn(ray, attack.twist ?? 0));
    warning.left = STEPS_BETWEEN_VOLLEYS;
  } else {
    raider.warning = null;
    raider.rest = attack.rest;
  }
}
