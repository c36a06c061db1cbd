import type { Frame } from "../../../game/view.ts";
import { hasRoomForSprites } from "../../../render/sprite-cache.ts";
import type { Surface } from "../../../render/surface.ts";
import type { Mood } from "../art/head.ts";
import { fallSprites } from "./arena/knock-outs.ts";
import { wallSprites, warningSprites } from "./arena/wall.ts";
import { NOTCHES } from "./expression.ts";
import { CROWD_PHASES, PHASES } from "./garden/body-sprites.ts";
import { cellSprites, headSprites, stubSprites } from "./garden/sprite-sets.ts";
import type { Places } from "./places.ts";
import { showsMeals } from "./snake-tracker.ts";

/** What a frame may paint ahead while the board stands still. In play it has no time to spare. */
const STILL = { spritesPerSnake: 5, ms: 24 } as const;

const MOODS: readonly Mood[] = ["hungry", "gulping", "worried"];

/** In the order in which they will be needed. */
function* spritesOfRun(
  surface: Surface,
  { state, painter, ...places }: Places,
  { smooth }: Frame,
): Generator<unknown> {
  const figures = [...places.figures, ...places.fallen];
  const { arena } = state;
  const [notches, phases] = [smooth && !arena ? NOTCHES : 4, arena ? CROWD_PHASES : PHASES];
  const stride = smooth ? 1 : phases;
  for (const { skin } of figures) {
    yield* headSprites(surface, skin, "watching", notches);
    yield* cellSprites(surface, skin, false, phases, stride);
    if (arena) yield* stubSprites(surface, skin);
  }
  if (arena) {
    yield wallSprites(surface, painter, state);
    yield warningSprites(surface, state);
  }
  for (const mood of arena ? ([...MOODS, "cheering", "dizzy"] as const) : MOODS)
    for (const { skin } of figures) yield* headSprites(surface, skin, mood, notches);
  if (arena) for (const { skin } of figures) yield* fallSprites(surface, skin);
  for (const { seat, skin } of figures)
    if (showsMeals(state, seat)) yield* cellSprites(surface, skin, true, phases, stride);
}

/** A snake needs hundreds of sprites, and each takes longer to paint than the rest of a frame does. */
export interface WarmUp {
  /** Notes what a frame showed. */
  note(surface: Surface, places: Places, frame: Frame): void;
  /** Returns whether to go on in the next frame. */
  paint(surface: Surface): boolean;
}

export function createWarmUp(): WarmUp {
  let job: { readonly surface: Surface; readonly sprites: Generator<unknown> } | undefined;
  let allowance = 0;
  return {
    note(surface, places, frame) {
      allowance = frame.highlight || frame.paused ? STILL.spritesPerSnake * places.state.snakes.length : 0;
      if (job?.surface !== surface && surface.look.theme.world)
        job = { surface, sprites: spritesOfRun(surface, places, frame) };
    },
    paint(surface) {
      if (allowance === 0 || job?.surface !== surface) return false;
      const until = performance.now() + STILL.ms;
      for (let left = allowance; left > 0 && performance.now() < until; left--)
        if (!hasRoomForSprites(surface) || job.sprites.next().done) return false;
      return true;
    },
  };
}
