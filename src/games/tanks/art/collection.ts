import { featKey } from "../../../game/collection.ts";
import { type Artwork, centred } from "../../../render/artwork.ts";
import { drawRays } from "../../../render/poster-parts.ts";
import type { SpriteDesign } from "../../../render/sprite-cache.ts";
import { enemyDesign, medalDesign, paintedTankDesign, pickupDesign, specialDesign } from "./designs.ts";
import { FIREBALL } from "./explosion.ts";
import { drawDesign, plainDesign, toyDesign } from "./kit/piece.ts";
import { shapePiece } from "./shapes.ts";
import { PAINTS, type Paint } from "./tank/paints.ts";

/** It stands on the bottom of its box. */
function onShelf(paint: Paint): Artwork {
  return (c, width, height) => {
    const size = Math.min(width, height) / 82;
    drawDesign(c, paintedTankDesign(paint), width / 2, height - 34 * size, size);
  };
}

/** A feat's picture, which is cut to a circle. Several toys stand side by side. */
function emblem(ground: string, size: number, ...toys: SpriteDesign[]): Artwork {
  return centred(100, 100, (c) => {
    drawRays(c, ground);
    for (const [index, toy] of toys.entries())
      drawDesign(c, toy, (index - (toys.length - 1) / 2) * 42, 2, size);
  });
}

const FEAT_PICTURES: Readonly<Record<string, Artwork>> = {
  practice: emblem("#f7d38b", 1.25, enemyDesign("block")),
  oldSchool: emblem("#a6e3c0", 1, toyDesign(shapePiece("triangle", 58))),
  fireworks: emblem("#2473dc", 1.25, specialDesign()),
  giantSlayer: emblem("#ffd98a", 0.46, enemyDesign("fortress")),
  chainReaction: emblem("#5443b8", 0.8, plainDesign(FIREBALL)),
  fullyLoaded: emblem("#e2bf92", 0.9, paintedTankDesign(PAINTS.clover, { twin: 3, armour: 2, rate: 2 })),
  wingmates: emblem("#f7d38b", 0.74, paintedTankDesign(PAINTS.clover), paintedTankDesign(PAINTS.bluebird)),
  untouched: emblem("#dfedfa", 1.6, pickupDesign("shield")),
  grandTour: emblem("#384a56", 1.25, medalDesign("general")),
};

export const PICTURES: Readonly<Record<string, Artwork>> = Object.fromEntries([
  ...Object.entries(PAINTS).map(([id, paint]) => [`paint:${id}`, onShelf(paint)]),
  ...Object.entries(FEAT_PICTURES).map(([id, picture]) => [featKey(id), picture]),
]);
