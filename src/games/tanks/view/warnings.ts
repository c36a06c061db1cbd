import { mix, stroke } from "../../../render/paint.ts";
import { cachedSprite, drawSprite } from "../../../render/sprite-cache.ts";
import type { Surface } from "../../../render/surface.ts";
import { alpha, paletteOf } from "../art/kit/palette.ts";
import { toyDesign } from "../art/kit/piece.ts";
import { BOMB } from "../art/shots.ts";
import { ALERT, BEAM, BURST, LANE_VEIL, lanePiece, SPOT, SPOT_FILL, SPOT_VEIL } from "../art/warnings.ts";
import { clamp, type Point } from "../rules/geometry.ts";
import { SHOT_SIZE } from "../rules/waves/attacks.ts";
import { BEAM_STEPS } from "../rules/waves/enemy-attacks.ts";
import { FIELD, type Ray, type Warning } from "../rules/waves/state.ts";
import { type Moment, OVERHANG } from "./moment.ts";
import { drawColumn, plainSprite } from "./sprites.ts";

// A warning appears whole, fills up, and never blinks.

/** A beam widens over its first steps, and narrows over its last. */
const BEAM_FADE_STEPS = 4;
/** A lane's sign is at least this far down, where no boss stands on it. */
const ALERT_HEIGHT = 330;
/** How high a bomb is lobbed, in pixels. */
const LOB = 150;

/** From 0, when it is announced, to 1, when the attack comes. */
function ripeness({ attack, left, fired }: Warning, glide: number): number {
  return fired > 0 ? 1 : clamp(1 - (left - glide) / attack.warn, 0, 1);
}

function trace({ context }: Surface, { x, y, ux, uy }: Ray, from: number, to: number): void {
  context.moveTo(x + ux * from, y + uy * from);
  context.lineTo(x + ux * to, y + uy * to);
}

/** How far a ray runs before it leaves the field at a side or at the foot. */
function lengthInField({ x, y, ux, uy }: Ray): number {
  const across = ux === 0 ? FIELD.height : (ux > 0 ? FIELD.width - x : -x) / ux;
  return Math.min(across, uy > 0 ? (FIELD.height - y) / uy : FIELD.height);
}

/** Dashed arrows, over a band that fills. */
function drawSights(
  surface: Surface,
  rays: readonly Ray[],
  from: number,
  length: number,
  width: number,
  ripe: number,
): void {
  const { context, look } = surface;
  const m = paletteOf(look.theme);
  const endOf = (ray: Ray): number => Math.max(from + 20, Math.min(from + length, lengthInField(ray)));
  const band = (share: number, breadth: number, color: string): void => {
    context.beginPath();
    for (const ray of rays) trace(surface, ray, from, mix(from, endOf(ray), share));
    stroke(surface, breadth, color);
  };
  if (look.pictures.background) band(1, Math.max(width, 9), alpha(m.white, 0.6));
  if (width > SHOT_SIZE) band(1, width, alpha(m.danger.base, 0.13));
  band(ripe, width, alpha(m.danger.base, 0.22));
  context.beginPath();
  for (const ray of rays) {
    const { x, y, ux, uy } = ray;
    const end = endOf(ray);
    for (let along = from; along < end - 16; along += 20) trace(surface, ray, along, along + 9);
    const [tipX, tipY] = [x + ux * end, y + uy * end];
    context.moveTo(tipX - 8 * (ux + uy), tipY - 8 * (uy - ux));
    context.lineTo(tipX, tipY);
    context.lineTo(tipX - 8 * (ux - uy), tipY - 8 * (uy + ux));
  }
  stroke(surface, 3, m.danger.base);
}

/** Long sights for many rays would hide the field. */
function sightLength({ attack, rays }: Warning): number {
  if (attack.aim === "curtain") return 130;
  if (attack.sends !== "shots" || rays.length > 7) return 50;
  return rays.length === 1 ? 460 : 240;
}

/** One that starts at the field's top comes from beyond it. */
function topOf({ y }: Point): number {
  return y > 0 ? y : -OVERHANG;
}

function drawLane(surface: Surface, ray: Ray, ripe: number): void {
  if (surface.look.pictures.background)
    drawColumn(
      surface,
      plainSprite(surface, "lane veil", LANE_VEIL),
      ray.x,
      topOf(ray),
      FIELD.height + OVERHANG,
    );
  const filledTo = mix(ray.y, FIELD.height, ripe);
  drawColumn(surface, plainSprite(surface, "lane filled", lanePiece(true)), ray.x, topOf(ray), filledTo);
  drawColumn(
    surface,
    plainSprite(surface, "lane", lanePiece(false)),
    ray.x,
    filledTo,
    FIELD.height + OVERHANG,
  );
  drawSprite(surface, plainSprite(surface, "alert", ALERT), ray.x, Math.max(ray.y + 64, ALERT_HEIGHT));
}

function drawSpot(surface: Surface, { x, y }: Point, ripe: number): void {
  if (surface.look.pictures.background)
    drawSprite(surface, plainSprite(surface, "spot veil", SPOT_VEIL), x, y);
  drawSprite(surface, plainSprite(surface, "spot", SPOT), x, y);
  drawSprite(surface, plainSprite(surface, "spot fill", SPOT_FILL), x, y, ripe);
  drawSprite(surface, plainSprite(surface, "small alert", ALERT, 0.75), x, y - 1);
}

/** They lie on the ground, under every piece. */
export function drawWarnings({ surface, state, glide }: Moment): void {
  for (const { warning, size } of state.enemies) {
    if (!warning) continue;
    const { attack, rays } = warning;
    const ripe = ripeness(warning, glide);
    if (attack.sends === "beams") for (const ray of rays) drawLane(surface, ray, ripe);
    else if (attack.sends === "bombs") for (const ray of rays) drawSpot(surface, ray, ripe);
    else if (attack.sends === "itself") drawSights(surface, rays, 0, FIELD.height, size, ripe);
    else
      drawSights(
        surface,
        rays,
        attack.aim === "curtain" ? 0 : size / 2 + 6,
        sightLength(warning),
        SHOT_SIZE,
        ripe,
      );
  }
}

export function drawBeams({ surface, state, clock }: Moment): void {
  for (const beam of state.beams) {
    const left = beam.until + 1 - clock;
    const width = clamp(Math.min(left, BEAM_STEPS + 4 - left) / BEAM_FADE_STEPS, 0.1, 1);
    drawColumn(
      surface,
      plainSprite(surface, "beam", BEAM),
      beam.x,
      topOf(beam),
      FIELD.height + OVERHANG,
      width,
    );
    if (beam.y > 0)
      drawSprite(surface, plainSprite(surface, "burst", BURST), beam.x, beam.y + 16, 0.8 * width);
  }
}

/** Bombs in the air, and the bursts of those that have landed. */
export function drawBombs({ surface, state, glide }: Moment): void {
  for (const { x, y } of state.bursts) drawSprite(surface, plainSprite(surface, "burst", BURST), x, y);
  for (const { warning, x, y, size } of state.enemies) {
    if (warning?.attack.sends !== "bombs") continue;
    const flown = ripeness(warning, glide);
    const height = 4 * flown * (1 - flown);
    const bomb = cachedSprite(surface, "bomb", () => toyDesign(BOMB, { scale: 1.5 }));
    for (const spot of warning.rays)
      drawSprite(
        surface,
        bomb,
        mix(x, spot.x, flown),
        mix(y - size * 0.3, spot.y, flown) - LOB * height,
        0.55 + 0.45 * height,
      );
  }
}
