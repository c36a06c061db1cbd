import type { Surface } from "../../../kit/view.ts";
import { CEILING } from "../rules/battle.ts";
import { areWithin, clamp, type Disc } from "../rules/geometry.ts";
import { ATTACKS } from "../rules/waves/attacks.ts";
import { isBoss } from "../rules/waves/kinds.ts";
import { isEnraged } from "../rules/waves/raider.ts";
import type { Raider, WavesState } from "../rules/waves/state.ts";
import { BULLET_PACE } from "../rules/waves/tank.ts";
import { ART_SIZE, BLAST, GIFT_ART, KIND_ART, SHELL, SHOT } from "./art.ts";
import { drawSprites, glided, type Placed, type Sprite } from "./sprites.ts";

const BADGE_SCALE = 0.24;
/** The size of the spikes behind an enraged boss, as a share of its own. */
const RAGE = 1.7;

function place(sprite: Sprite, disc: Disc, glide: number, angle: number = 0): Placed {
  return { sprite, ...glided(disc, glide), scale: disc.size / ART_SIZE, angle };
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
function shell(bullet: Disc, glide: number): Placed {
  const size = bullet.size * clamp((bullet.y - CEILING) / 60 + 0.5, 0.3, 1);
  return place(SHELL, { ...bullet, size }, glide, Math.asin(bullet.dx / BULLET_PACE));
}

function badgeOf(raider: Raider, glide: number): Placed[] {
  if (!raider.gift) return [];
  const { x, y } = glided(raider, glide);
  const corner = raider.size * 0.4;
  return [{ sprite: GIFT_ART[raider.gift], x: x + corner, y: y - corner, scale: BADGE_SCALE }];
}

/** `recoil` gives how far a bullet has knocked a raider back, by its id. */
export function drawRaiders(
  surface: Surface,
  { enemies, tick }: WavesState,
  glide: number,
  recoil: (id: number) => number,
): void {
  const { context, look } = surface;
  const body = (raider: Raider): Placed =>
    place(KIND_ART[raider.kind], { ...raider, y: raider.y - recoil(raider.id) }, glide, angleOf(raider));
  const spin = look.calm ? 0 : (tick + glide) / 40;
  const spikes = (boss: Raider): Placed => place(BLAST, { ...boss, size: boss.size * RAGE }, glide, spin);
  const isHarmless = ({ harmlessUntil }: Raider): boolean => tick < harmlessUntil;
  context.globalAlpha = 0.45;
  drawSprites(surface, [...enemies.filter(isEnraged).map(spikes), ...enemies.filter(isHarmless).map(body)]);
  context.globalAlpha = 1;
  drawSprites(surface, [
    ...enemies.filter((raider) => !isHarmless(raider)).map(body),
    ...enemies.flatMap((raider) => badgeOf(raider, glide)),
  ]);
}

export function drawFliers(surface: Surface, state: WavesState, glide: number): void {
  const boss = state.enemies.find(isBoss);
  // A boss's shots start at its centre, and show once they are out of it.
  const shots = state.shots.filter((shot) => !boss || !areWithin(shot, boss, boss.size / 2));
  drawSprites(surface, [
    ...state.bullets.map((bullet) => shell(bullet, glide)),
    ...state.pickups.map((pickup) => place(GIFT_ART[pickup.gift], pickup, glide)),
    ...shots.map((shot) => place(SHOT, shot, glide)),
  ]);
}
