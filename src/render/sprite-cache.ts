import { blankSheet } from "./canvas.ts";
import { snapped } from "./paint.ts";
import type { Surface } from "./surface.ts";

// Copying a small picture costs a fraction of filling and outlining its paths again on every frame.

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface SpriteDesign {
  /** How far it reaches from its centre, in the field's units. */
  readonly reach: Point;
  /** Draws it about the origin. */
  paint(surface: Surface): void;
}

/** Labels such as scores have no end of keys, so the oldest sprites give way beyond this many pixels: 40 MB. */
const MOST_PIXELS = 10_000_000;

interface Collection {
  readonly sprites: Map<string | number, ImageBitmap>;
  pixels: number;
}

/** A surface is replaced whenever its size or its look changes, and its sprites go with it. */
const collections = new WeakMap<Surface, Collection>();

export function paintSprite({ scale, look }: Surface, { reach, paint }: SpriteDesign): ImageBitmap {
  const [x, y] = [Math.ceil(reach.x * scale), Math.ceil(reach.y * scale)];
  const context = blankSheet(2 * x || 1, 2 * y || 1);
  context.setTransform(scale, 0, 0, scale, x, y);
  paint({ context, scale, look });
  return context.canvas.transferToImageBitmap();
}

/** The picture that `key` stands for, which is painted the first time that it is asked for. */
export function cachedSprite(
  surface: Surface,
  key: string | number,
  design: () => SpriteDesign,
): ImageBitmap {
  const kept = collections.get(surface);
  const known = kept?.sprites.get(key);
  if (known) return known;
  const sprite = paintSprite(surface, design());
  const collection: Collection = kept ?? { sprites: new Map(), pixels: 0 };
  for (const [oldest, { width, height }] of collection.sprites) {
    if (collection.pixels < MOST_PIXELS) break;
    collection.sprites.delete(oldest);
    collection.pixels -= width * height;
  }
  collection.sprites.set(key, sprite);
  collection.pixels += sprite.width * sprite.height;
  collections.set(surface, collection);
  return sprite;
}

/** Whether more can be painted ahead of need, and still leave room for what comes unforeseen. */
export function hasRoomForSprites(surface: Surface): boolean {
  return (collections.get(surface)?.pixels ?? 0) < 0.85 * MOST_PIXELS;
}

/** Frees a surface's sprites now. The garbage collector does not know how large they are. */
export function releaseSprites(surface: Surface): void {
  for (const sprite of collections.get(surface)?.sprites.values() ?? []) sprite.close();
  collections.delete(surface);
}

/** At its own size, a sprite is copied pixel for pixel, which keeps it sharp and is the quick way. */
export function drawSprite(surface: Surface, sprite: ImageBitmap, x: number, y: number, size = 1): void {
  const { context, scale } = surface;
  const width = (size * sprite.width) / scale;
  const height = (size * sprite.height) / scale;
  context.imageSmoothingEnabled = size !== 1;
  context.drawImage(sprite, snapped(surface, x) - width / 2, snapped(surface, y) - height / 2, width, height);
}

export function drawCached(
  surface: Surface,
  key: string | number,
  { x, y }: Point,
  design: () => SpriteDesign,
): void {
  drawSprite(surface, cachedSprite(surface, key, design), x, y);
}
