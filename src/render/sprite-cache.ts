import { snapped } from "./paint.ts";
import type { Surface } from "./surface.ts";

// Copying a small picture costs a fraction of filling and outlining its paths again on every frame.

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface SpriteDesign {
  /** How far it reaches from its centre, in pixels of the field. */
  readonly reach: Point;
  /** Draws it about the origin. */
  paint(surface: Surface): void;
}

/** Labels such as scores have no end of keys, so a cache is emptied when it reaches this many pixels: 24 MB. */
const MOST_PIXELS = 6_000_000;

interface Collection {
  readonly sprites: Map<string | number, ImageBitmap>;
  pixels: number;
}

/** A surface is replaced whenever its size or its look changes, and its sprites go with it. */
const collections = new WeakMap<Surface, Collection>();

function cacheSprite(surface: Surface, key: string | number, { reach, paint }: SpriteDesign): ImageBitmap {
  const { scale, look } = surface;
  const [x, y] = [Math.ceil(reach.x * scale), Math.ceil(reach.y * scale)];
  const blank = new OffscreenCanvas(2 * x || 1, 2 * y || 1);
  const context = blank.getContext("2d");
  context?.setTransform(scale, 0, 0, scale, x, y);
  if (context) paint({ context, scale, look });
  const sprite = blank.transferToImageBitmap();
  const kept = collections.get(surface);
  const collection = kept && kept.pixels < MOST_PIXELS ? kept : { sprites: new Map(), pixels: 0 };
  collection.sprites.set(key, sprite);
  collection.pixels += sprite.width * sprite.height;
  collections.set(surface, collection);
  return sprite;
}

/** Draws the picture that `key` stands for, pixel for pixel, which keeps it sharp and is the quick way. */
export function drawCached(
  surface: Surface,
  key: string | number,
  { x, y }: Point,
  design: () => SpriteDesign,
): void {
  const { context, scale } = surface;
  const sprite = collections.get(surface)?.sprites.get(key) ?? cacheSprite(surface, key, design());
  const width = sprite.width / scale;
  const height = sprite.height / scale;
  context.imageSmoothingEnabled = false;
  context.drawImage(sprite, snapped(surface, x - width / 2), snapped(surface, y - height / 2), width, height);
}
