import { DIRECTIONS, OPPOSITE } from "../../../../engine/direction.ts";
import { angles } from "../../../../render/shapes.ts";
import type { Surface } from "../../../../render/surface.ts";
import { hasLids } from "../../art/habit-faces.ts";
import type { Mood } from "../../art/head.ts";
import { periodOf, type Skin } from "../../art/skins.ts";
import { restingExpression } from "../expression.ts";
import { MIDRIFF, midriffSprite, straightSprite, stubSprite } from "./body-sprites.ts";
import { edgeSprite, faceSprite, lidsSprite } from "./head.ts";
import { STUB_ANGLES } from "./stub.ts";

// The sprites that a snake will need. Each generator paints one each time that it is resumed.

/** At this many angles. */
export function* headSprites(
  surface: Surface,
  skin: Skin,
  mood: Mood,
  notches: number,
): Generator<ImageBitmap> {
  for (const turn of angles(notches)) {
    const pose = { skin, mood, expression: { ...restingExpression("down"), turn } };
    yield edgeSprite(surface, pose);
    yield faceSprite(surface, pose);
    if (hasLids(skin)) yield lidsSprite(surface, skin, turn);
  }
}

/** With every `stride`th of the motif's `phases`. */
export function* cellSprites(
  surface: Surface,
  skin: Skin,
  bulges: boolean,
  phases: number,
  stride: number,
): Generator<ImageBitmap> {
  for (const front of DIRECTIONS) {
    for (const back of DIRECTIONS.filter((way) => way !== front)) {
      const isStraight = back === OPPOSITE[front] && !bulges;
      for (let phase = 0; phase < phases * periodOf(skin); phase += isStraight ? phases : stride) {
        yield isStraight
          ? straightSprite(surface, skin, front, MIDRIFF.length, MIDRIFF.distance + phase / phases)
          : midriffSprite(surface, skin, { front, back, bulges }, phase / phases, phases);
      }
    }
  }
}

export function* stubSprites(surface: Surface, skin: Skin): Generator<ImageBitmap> {
  for (const heading of angles(STUB_ANGLES)) yield stubSprite(surface, skin, heading);
}
