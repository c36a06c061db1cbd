import type { Surface } from "../../../kit/view.ts";
import type { Point } from "../rules/geometry.ts";

// Copying a small picture costs a fraction of filling and outlining its paths again on every frame.

export interface Stamp {
  /** Says which picture this is. */
  readonly key: string;
  /** How far it reaches from its centre, in pixels of the field. */
  readonly reach: Point;
  /** Draws it about the origin. */
  paint(surface: Surface): void;
}

/** Scores come in any number, so the collection starts again when it has this many. */
const MOST_STAMPS = 300;

/** A look is replaced whenever the theme or a picture changes, and its stamps go with it. */
const collections = new WeakMap<Surface["look"], Map<string, HTMLCanvasElement>>();

function carve({ scale, look }: Surface, { reach, paint }: Stamp): HTMLCanvasElement {
  const [x, y] = [Math.ceil(reach.x * scale), Math.ceil(reach.y * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width: 2 * x || 1, height: 2 * y || 1 });
  const context = canvas.getContext("2d");
  context?.setTransform(scale, 0, 0, scale, x, y);
  if (context) paint({ context, scale, look });
  return canvas;
}

/** A stamp lands on whole device pixels, which keeps it sharp and is the one quick way to copy it. */
export function drawStamp(surface: Surface, stamp: Stamp, { x, y }: Point): void {
  const { context, scale, look } = surface;
  const collection = collections.get(look) ?? new Map<string, HTMLCanvasElement>();
  const key = `${scale} ${stamp.key}`;
  let picture = collection.get(key);
  if (!picture) {
    if (collection.size >= MOST_STAMPS) collection.clear();
    picture = carve(surface, stamp);
    collections.set(look, collection.set(key, picture));
  }
  const transform = context.getTransform();
  context.resetTransform();
  context.drawImage(
    picture,
    Math.round(x * scale + transform.e - picture.width / 2),
    Math.round(y * scale + transform.f - picture.height / 2),
  );
  context.setTransform(transform);
}
