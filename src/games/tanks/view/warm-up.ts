import type { Surface } from "../../../render/surface.ts";
import { EXPLOSION } from "../art/explosion.ts";
import type { TanksState } from "../rules/index.ts";
import { tablesOf } from "../rules/revisions.ts";
import { isBoss } from "../rules/waves/enemies/kind.ts";
import { kindOf, type Recruit, sizeOf } from "../rules/waves/enemy.ts";
import { regionIndexOf } from "../rules/waves/progress.ts";
import { COVER_KINDS } from "../rules/waves/regions/region.ts";
import type { WavesState } from "../rules/waves/state.ts";
import { coverSprite } from "./cover.ts";
import { enemySprite, keySprite, squashed } from "./enemies.ts";
import { explosionSprite } from "./explosions.ts";
import { NOTCHES, shotSprite } from "./fliers.ts";

const BOTH = [false, true] as const;
const FRAMES = [0, 1, 2] as const;

function* spritesOfEnemy(surface: Surface, state: WavesState, recruit: Recruit): Generator<ImageBitmap> {
  const { kind, elite = false } = recruit;
  const size = sizeOf(state, recruit);
  if (isBoss(recruit)) {
    for (const isEnraged of BOTH)
      for (const isWhite of BOTH)
        yield enemySprite(surface, kind, { size, isKeyless: true, isEnraged }, isWhite);
    for (const frame of FRAMES) yield keySprite(surface, kind, frame);
    return;
  }
  for (const isOpen of kindOf(state, recruit).guard ? BOTH : [false]) {
    for (const frame of FRAMES) yield enemySprite(surface, kind, { size, frame, elite, isOpen }, false);
    for (const isWhite of BOTH)
      yield enemySprite(surface, kind, { ...squashed(size), elite, isOpen }, isWhite);
  }
}

/** Paints one sprite each time that it is resumed, in the order in which they will be needed. */
function* spritesOfWave(surface: Surface, state: WavesState): Generator<ImageBitmap> {
  const reserves = tablesOf(state).reserves[regionIndexOf(state, state.wave)]?.squads ?? [];
  const recruits: Recruit[] = [...state.enemies, ...state.squads, ...reserves];
  for (const recruit of new Map(recruits.map((one) => [`${one.kind} ${one.elite === true}`, one])).values())
    yield* spritesOfEnemy(surface, state, recruit);
  for (const blaze of ["small", "middling", "large"] as const)
    for (const frame of EXPLOSION.keys()) yield explosionSprite(surface, blaze, frame);
  for (const kind of COVER_KINDS) for (const isDamaged of BOTH) yield coverSprite(surface, kind, isDamaged);
  for (let notch = 0; notch < NOTCHES; notch++) yield shotSprite(surface, notch);
}

/** A toy takes longer to paint than a frame does, so a wave's are painted in its countdown or its opening lull. */
export function createWarmUp(): (surface: Surface, state: TanksState) => boolean {
  let job: { surface: Surface; wave: number; sprites: Generator<ImageBitmap> } | undefined;
  return (surface, state) => {
    if (state.mode !== "waves" || state.wave === 0) return false;
    if (job?.surface !== surface || job.wave !== state.wave)
      job = { surface, wave: state.wave, sprites: spritesOfWave(surface, state) };
    return !job.sprites.next().done;
  };
}
