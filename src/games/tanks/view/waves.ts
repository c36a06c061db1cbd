import { addStar } from "../../../kit/paint.ts";
import type { Surface } from "../../../kit/view.ts";
import { CEILING } from "../rules/battle.ts";
import { areWithin, clamp, type Disc } from "../rules/geometry.ts";
import { ATTACKS } from "../rules/waves/attacks.ts";
import { isBoss } from "../rules/waves/kinds.ts";
import { isEnraged } from "../rules/waves/raider.ts";
import type { Raider, WavesState } from "../rules/waves/state.ts";
import { BULLET_PACE } from "../rules/waves/tank.ts";
import { ART_SIZE, GIFT_ART, KIND_ART, SHELL, SHOT } from "./art.ts";
import { drawSprite, glided, type Sprite } from "./sprites.ts";

const BADGE_SCALE = 0.24;
/** The reach of the spikes behind an enraged boss, and of the notches between them, as shares of its size. */
const RAGE = { outer: 0.85, inner: 0.44 } as const;
const FAINT = 0.45;

function drawDisc(surface: Surface, sprite: Sprite, disc: Disc, glide: number): void {
  drawSprite(surface, sprite, glided(disc, glide), disc.size / ART_SIZE);
}

/** A diver points where it is going, or is about to. */
function angleOf({ diving, vx, vy, warning }: Raider): number {
  if (diving) return Math.atan2(-vx, vy);
  const ray = warning?.rays[0];
  if (!warning || !ray) return 0;
  const { sends, warn } = ATTACKS[warning.attack];
  return sends === "itself" ? Math.atan2(-ray.ux, ray.uy) * Math.min(1, (warn - warning.left) / 8) : 0;
}

/** A shell dwindles as it nears the end of its range. */
function drawShell(surface: Surface, bullet: Disc, glide: number): void {
  const size = bullet.size * clamp((bullet.y - CEILING) / 60 + 0.5, 0.3, 1);
  drawSprite(surface, SHELL, glided(bullet, glide), size / ART_SIZE, Math.asin(bullet.dx / BULLET_PACE));
}

function drawBadge(surface: Surface, raider: Raider, glide: number): void {
  if (!raider.gift) return;
  const { x, y } = glided(raider, glide);
  const corner = raider.size * 0.4;
  drawSprite(surface, GIFT_ART[raider.gift], { x: x + corner, y: y - corner }, BADGE_SCALE);
}

function drawRage(surface: Surface, boss: Raider, glide: number, spin: number): void {
  const { context, look } = surface;
  const { x, y } = glided(boss, glide);
  context.beginPath();
  addStar(surface, x, y, 8, boss.size * RAGE.outer, boss.size * RAGE.inner, look.calm ? 0 : spin);
  context.fillStyle = look.theme.field.prize;
  context.fill();
}

/** `recoil` gives how far a bullet has knocked a raider back, by its id. */
export function drawRaiders(
  surface: Surface,
  { enemies, tick }: WavesState,
  glide: number,
  recoil: (id: number) => number,
): void {
  function drawBody(raider: Raider): void {
    const at = glided(raider, glide);
    at.y -= recoil(raider.id);
    drawSprite(surface, KIND_ART[raider.kind], at, raider.size / ART_SIZE, angleOf(raider));
  }
  surface.context.globalAlpha = FAINT;
  for (const raider of enemies) {
    if (isEnraged(raider)) drawRage(surface, raider, glide, (tick + glide) / 40);
    if (tick < raider.harmlessUntil) drawBody(raider);
  }
  surface.context.globalAlpha = 1;
  for (const raider of enemies) if (tick >= raider.harmlessUntil) drawBody(raider);
  for (const raider of enemies) drawBadge(surface, raider, glide);
}

export function drawFliers(surface: Surface, state: WavesState, glide: number): void {
  const boss = state.enemies.find(isBoss);
  for (const bullet of state.bullets) drawShell(surface, bullet, glide);
  for (const pickup of state.pickups) drawDisc(surface, GIFT_ART[pickup.gift], pickup, glide);
  // A boss's shots start at its centre, and show once they are out of it.
  for (const shot of state.shots)
    if (!boss || !areWithin(shot, boss, boss.size / 2)) drawDisc(surface, SHOT, shot, glide);
}
