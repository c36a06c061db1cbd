import { TURN } from "../../../render/paint.ts";
import { cachedSprite } from "../../../render/sprite-cache.ts";
import type { Surface } from "../../../render/surface.ts";
import { pickupDesign } from "../art/designs.ts";
import { plainDesign } from "../art/kit/piece.ts";
import { HEAD, rocketPiece, SHOT, shellPiece } from "../art/shots.ts";
import { CEILING } from "../rules/battle.ts";
import { areWithin, type Point } from "../rules/geometry.ts";
import { isBoss } from "../rules/waves/enemies/kind.ts";
import { isRocket, SHELL_PACE } from "../rules/waves/shells.ts";
import type { Shell, WavesState } from "../rules/waves/state.ts";
import { glided, type Moment, presence, progress } from "./moment.ts";
import { drawFaded, notchOf } from "./sprites.ts";

/** The rules turn a ray by a 48th. */
export const NOTCHES = 48;
/** A shell fades over this many pixels at the end of its range. */
const LAST_STRETCH = 36;

function angleOf(notch: number): number {
  return (notch * TURN) / NOTCHES;
}

/** Where a sprite's centre goes, when its head is `ahead` of it. */
function behind({ x, y }: Point, notch: number, ahead: number): Point {
  return { x: x - Math.sin(angleOf(notch)) * ahead, y: y + Math.cos(angleOf(notch)) * ahead };
}

function shellSprite(surface: Surface, state: WavesState, shell: Shell, notch: number): ImageBitmap {
  const { kind, barrels, isCharged, hasBounced } = shell;
  const angle = angleOf(notch);
  if (isRocket(shell))
    return cachedSprite(surface, `${kind} ${notch}`, () =>
      plainDesign(rocketPiece(kind === "barrage"), { angle }),
    );
  const isLight = kind !== "main";
  const pierces = shell.pierces > 0;
  const bursts = !isLight && state.tanks[shell.seat]?.upgrades.blast !== undefined;
  const key = `shell ${notch} ${barrels}${+isLight}${+pierces}${+bursts}${+isCharged}${+hasBounced}`;
  return cachedSprite(surface, key, () =>
    plainDesign(shellPiece({ barrels, isLight, pierces, bursts, isCharged, hasBounced }), { angle }),
  );
}

export function drawShells({ surface, state, glide }: Moment): void {
  for (const shell of state.bullets) {
    const place = glided(shell, glide);
    const notch = notchOf(shell.dx, shell.dy, NOTCHES);
    const range =
      shell.dy < 0 ? progress(place.y, CEILING - SHELL_PACE, CEILING - SHELL_PACE + LAST_STRETCH) : 1;
    const centre = behind(place, notch, isRocket(shell) ? HEAD.rocket : HEAD.shell);
    drawFaded(
      surface,
      shellSprite(surface, state, shell, notch),
      centre,
      range * presence(state, place, shell.size),
    );
  }
}

export function drawPickups({ surface, state, glide, clock, isCalm }: Moment): void {
  for (const pickup of state.pickups) {
    const { x, y } = glided(pickup, glide);
    const sprite = cachedSprite(surface, `pickup ${pickup.pickupKind}`, () =>
      pickupDesign(pickup.pickupKind),
    );
    drawFaded(
      surface,
      sprite,
      { x: x + (isCalm ? 0 : 2.5 * Math.sin(clock / 7)), y },
      presence(state, { x, y }, pickup.size),
    );
  }
}

export function shotSprite(surface: Surface, notch: number): ImageBitmap {
  return cachedSprite(surface, `shot ${notch}`, () => plainDesign(SHOT, { angle: angleOf(notch) }));
}

export function drawShots({ surface, state, glide }: Moment): void {
  const boss = state.enemies.find(isBoss);
  for (const shot of state.shots) {
    // A boss's shots start at its centre, and show once they are out of it.
    if (boss && areWithin(shot, boss, boss.size / 2 - shot.size)) continue;
    const place = glided(shot, glide);
    const notch = notchOf(shot.dx, shot.dy, NOTCHES);
    drawFaded(
      surface,
      shotSprite(surface, notch),
      behind(place, notch, HEAD.shot),
      presence(state, place, shot.size),
    );
  }
}
