import { DIRECTIONS, OPPOSITE } from "../../../../engine/direction.ts";
import { angles } from "../../../../render/shapes.ts";
import type { Surface } from "../../../../render/surface.ts";
import { hasLids } from "../../art/habit-faces.ts";
import type { Mood } from "../../art/head.ts";
import { periodOf, type Skin } from "../../art/skins.ts";
import { restingExpression, turnOf } from "../expression.ts";
import { CROWD_PHASES, MIDRIFF, midriffSprite, straightSprite, stubSprite } from "./body-sprites.ts";
import { edgeSprite, faceSprite, lidsSprite } from "./head.ts";
import { STUB_ANGLES } from "./stub.ts";

// The sprites of a snake in a crowd. Each generator paints one each time that it is resumed.

export function* headSprites(surface: Surface, skin: Skin, mood: Mood): Generator<ImageBitmap> {
  for (const way of DIRECTIONS) {
    const pose = { skin, mood, expression: restingExpression(way) };
    yield edgeSprite(surface, pose);
    yield faceSprite(surface, pose);
    if (hasLids(skin)) yield lidsSprite(surface, skin, turnOf(way));
  }
}

export function* cellSprites(surface: Surface, skin: Skin, bulges: boolean): Generator<ImageBitmap> {
  for (const front of DIRECTIONS) {
    for (const back of DIRECTIONS.filter((way) => way !== front)) {
      const isStraight = back === OPPOSITE[front] && !bulges;
      const phases = isStraight ? 1 : CROWD_PHASES;
      for (let phase = 0; phase < phases * periodOf(skin); phase++) {
        yield isStraight
          ? straightSprite(surface, skin, front, MIDRIFF.length, MIDRIFF.distance + phase)
          : midriffSprite(surface, skin, { front, back, bulges }, phase / phases, phases);
      }
    }
  }
}

export function* stubSprites(surface: Surface, skin: Skin): Generator<ImageBitmap> {
  for (const heading of angles(STUB_ANGLES)) yield stubSprite(surface, skin, heading);
}
