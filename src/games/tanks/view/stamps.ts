import { snapped } from "../../../kit/paint.ts";
import type { Surface } from "../../../kit/view.ts";
import type { Point } from "../rules/geometry.ts";

// Copying a small picture costs a fraction of filling and outlining its paths again on every frame.

export interface Design {
  /** How far it reaches from its centre, in pixels of the field. */
  readonly reach: Point;
  /** Draws it about the origin. */
  paint(surface: Surface): void;
}

/** Scores come in any number, so a collection starts again when it has this many pixels: 24 MB. */
const MOST_PIXELS = 6_000_000;

interface Collection {
  readonly stamps: Map<string | number, ImageBitmap>;
  pixels: number;
}

/** A surface is replaced whenever its size or its look changes, and its stamps go with it. */
const collections = new WeakMap<Surface, Collection>();

function carve(surface: Surface, key: string | number, { reach, paint }: Design): ImageBitmap {
  const { scale, look } = surface;
  const [x, y] = [Math.ceil(reach.x * scale), Math.ceil(reach.y * scale)];
  const blank = new OffscreenCanvas(2 * x || 1, 2 * y || 1);
  const context = blank.getContext("2d");
  context?.setTransform(scale, 0, 0, scale, x, y);
  if (context) paint({ context, scale, look });
  const stamp = blank.transferToImageBitmap();
  const kept = collections.get(surface);
  const collection = kept && kept.pixels < MOST_PIXELS ? kept : { stamps: new Map(), pixels: 0 };
  collection.stamps.set(key, stamp);
  collection.pixels += stamp.width * stamp.height;
  collections.set(surface, collection);
  return stamp;
}

/** Draws the picture that `key` stands for, pixel for pixel, which keeps it sharp and is the quick way. */
export function drawStamp(
  surface: Surface,
  key: string | number,
  { x, y }: Point,
  design: () => Design,
): void {
  const { context, scale } = surface;
  const stamp = collections.get(surface)?.stamps.get(key) ?? carve(surface, key, design());
  const width = stamp.width / scale;
  const height = stamp.height / scale;
  context.imageSmoothingEnabled = false;
  context.drawImage(stamp, snapped(surface, x - width / 2), snapped(surface, y - height / 2), width, height);
}
