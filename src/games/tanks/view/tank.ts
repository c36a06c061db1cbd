import { message } from "../../../engine/message.ts";
import { drawHighlight, mix } from "../../../render/paint.ts";
import { cachedSprite, drawSprite } from "../../../render/sprite-cache.ts";
import type { Surface } from "../../../render/surface.ts";
import { BUBBLE, BUBBLE_RADIUS, HIT_RING, MUZZLE_FLASH } from "../art/flashes.ts";
import { type Piece, plainDesign, toyDesign } from "../art/kit/piece.ts";
import { seatTag } from "../art/signs.ts";
import { type Build, gunOf } from "../art/tank/build.ts";
import { dronePiece } from "../art/tank/drone.ts";
import { paintOf, seatColorOf } from "../art/tank/paints.ts";
import {
  GUN_AHEAD,
  gunPiece,
  hullPiece,
  TANK_SCALE,
  tankPiece,
  turretPiece,
  wreckedPiece,
} from "../art/tank/tank.ts";
import { isIn, SECOND, type Tank } from "../rules/battle.ts";
import { distanceSquared, nearest, type Point } from "../rules/geometry.ts";
import type { TanksState } from "../rules/index.ts";
import { TOP_LEVEL, UPGRADE_NAMES } from "../rules/waves/choices.ts";
import { BARRAGE_REACH, BARRAGE_STEPS } from "../rules/waves/special.ts";
import type { WaveTank } from "../rules/waves/state.ts";
import { standsStill } from "../rules/waves/step.ts";
import { dronesOf } from "../rules/waves/upgrades/drone.ts";
import { drawPlume } from "./explosions.ts";
import type { Jolts } from "./jolts.ts";
import { eased, glided, type Moment, progress } from "./moment.ts";
import { drawRing } from "./ring.ts";
import { drawFaded, letteredKey, plainSprite } from "./sprites.ts";

/** The kicks are in pixels. */
const RECOIL = { steps: 6, gun: 4, hull: 1 } as const;
const FLASH_STEPS = 2;
const TRACK_FRAMES = 3;
/** The bubble's rim unwinds over its last steps. */
const UNWINDING = 2 * SECOND;
/** The hit area stands out while an enemy's shot is within this many pixels. */
const NEAR = 110;
const HIGHLIGHT_RADIUS = 62;
const POSE = { scale: TANK_SCALE } as const;

type AnyTank = Tank | WaveTank;

function buildOf({ look }: Surface, tank: AnyTank): Build {
  return { upgrades: "upgrades" in tank ? tank.upgrades : {}, paint: paintOf(tank.seat, look) };
}

function keyOf(tank: AnyTank): string {
  return `${tank.seat} ${"upgrades" in tank ? UPGRADE_NAMES.map((name) => tank.upgrades[name] ?? 0).join("") : ""}`;
}

/** Steps since it fired. Original's tank fires on each whole second. */
function sinceFiring({ state, clock }: Moment<TanksState>, tank: AnyTank): number {
  const firedAt = "firedAt" in tank ? tank.firedAt : state.clock - (state.clock % SECOND);
  return firedAt > 0 && !state.outcome ? clock + 1 - firedAt : Number.POSITIVE_INFINITY;
}

function drawBody(moment: Moment<TanksState>, tank: AnyTank, { x, y }: Point, isDucking: boolean): void {
  const { surface, state, isCalm } = moment;
  const [build, key] = [buildOf(surface, tank), keyOf(tank)];
  const since = isCalm ? Number.POSITIVE_INFINITY : sinceFiring(moment, tank);
  const kick = 1 - progress(since, 1, RECOIL.steps);
  const rolls = !isCalm && (state.mode === "waves" || tank.dx !== 0 || tank.dy !== 0);
  const frame = rolls ? Math.floor(state.clock / 2) % TRACK_FRAMES : 0;
  const layer = (name: string, down: number, piece: () => Piece): void =>
    drawSprite(
      surface,
      cachedSprite(surface, name, () => toyDesign(piece(), POSE)),
      x,
      y + down,
    );
  layer(`hull ${key} ${frame}`, kick * RECOIL.hull, () => hullPiece(build, frame / TRACK_FRAMES));
  layer(`gun ${key}`, kick * RECOIL.gun - GUN_AHEAD * TANK_SCALE, () => gunPiece(build));
  layer(`turret ${tank.seat} ${isDucking}`, 0, () => ({
    ...turretPiece(build.paint, isDucking),
    lift: 0,
    outline: 0,
  }));
  if (since > FLASH_STEPS) return;
  const { places, length } = gunOf(build.upgrades);
  for (const aside of places)
    drawSprite(
      surface,
      plainSprite(surface, "muzzle", MUZZLE_FLASH),
      x + aside * TANK_SCALE,
      y - (length + 13) * TANK_SCALE,
    );
}

function drawWrecked(moment: Moment<TanksState>, tank: AnyTank): void {
  const { surface, state } = moment;
  const sprite = cachedSprite(surface, `wrecked ${keyOf(tank)}`, () =>
    toyDesign(wreckedPiece(buildOf(surface, tank)), { ...POSE, angle: 0.35 }),
  );
  drawFaded(surface, sprite, tank, state.outcome ? 1 : 0.55);
  drawPlume(moment, { x: tank.x - 14, y: tank.y - 12 }, -16);
}

function drawBarrage(
  { surface, glide, isCalm }: Moment<TanksState>,
  { barrageLeft }: WaveTank,
  place: Point,
): void {
  const left = barrageLeft + 1 - glide;
  const swept = (BARRAGE_STEPS - left) / (BARRAGE_STEPS / 3);
  drawRing(surface, place, BARRAGE_REACH, 0.7 * progress(left, 0, 10));
  if (!isCalm && swept > 0)
    drawRing(surface, place, mix(40, BARRAGE_REACH, eased(swept % 1)), 2 * (1 - (swept % 1)));
}

/** What only a tank in Waves has. */
function drawGear(moment: Moment<TanksState>, tank: WaveTank, place: Point, shots: readonly Point[]): void {
  const { surface, glide, clock, isCalm } = moment;
  for (const [index, drone] of dronesOf(tank).entries()) {
    const { x, y } = glided(drone, glide);
    const sprite = cachedSprite(surface, `drone ${tank.seat}`, () =>
      toyDesign(dronePiece(paintOf(tank.seat, surface.look)), { scale: 0.9 }),
    );
    drawSprite(surface, sprite, x, y + (isCalm ? 0 : 2 * Math.sin(clock / 8 + 2 * index)));
  }
  if (tank.barrageLeft > 0) drawBarrage(moment, tank, place);
  const threat = nearest(tank, shots);
  const alarm = threat ? progress(Math.sqrt(distanceSquared(threat, tank)), NEAR, NEAR / 2) : 0;
  drawFaded(surface, plainSprite(surface, "hit ring", HIT_RING), place, alarm);
}

function drawTag(surface: Surface, tank: AnyTank, { x, y }: Point): void {
  const { look } = surface;
  const number = tank.seat + 1;
  const tag = cachedSprite(surface, letteredKey(`seat ${number}`), () => {
    const text = look.translate?.(message("tanks.seatTag", { number })) ?? String(number);
    return plainDesign(seatTag(text, seatColorOf(tank.seat, look)));
  });
  // The third drone flies where the tag would be.
  drawSprite(surface, tag, x, y + (buildOf(surface, tank).upgrades.drone === TOP_LEVEL ? 84 : 56));
}

export function drawTanks(moment: Moment<TanksState>, jolts: Jolts, highlight: boolean): void {
  const { surface, state, glide, clock, time } = moment;
  const tanks: readonly AnyTank[] = state.tanks;
  for (const tank of tanks) if (!isIn(tank)) drawWrecked(moment, tank);
  for (const tank of tanks) {
    const place = isIn(tank) ? glided(tank, glide) : tank;
    if (isIn(tank)) {
      const hasBubble = tank.shieldedUntil > state.clock;
      if (hasBubble) drawSprite(surface, plainSprite(surface, "bubble", BUBBLE), place.x, place.y);
      drawBody(moment, tank, place, jolts.isDucking(tank.seat, time));
      if ("upgrades" in tank && state.mode === "waves") drawGear(moment, tank, place, state.shots);
      if (hasBubble)
        drawRing(surface, place, BUBBLE_RADIUS, 1, Math.min(1, (tank.shieldedUntil - clock) / UNWINDING));
      if (highlight) drawHighlight(surface, place.x, place.y, HIGHLIGHT_RADIUS);
    }
    if (tanks.length > 1) drawTag(surface, tank, place);
  }
}

export function drawGhost(surface: Surface, state: TanksState, glide: number): void {
  const isStill = state.mode === "waves" && standsStill(state);
  for (const tank of state.tanks) {
    if (!isIn(tank) && !state.outcome) continue;
    const { x, y } = glided(tank, isStill ? 1 : glide);
    drawSprite(
      surface,
      cachedSprite(surface, `ghost ${keyOf(tank)}`, () =>
        toyDesign({ ...tankPiece(buildOf(surface, tank)), lift: 0 }, POSE),
      ),
      x,
      y,
    );
  }
}
