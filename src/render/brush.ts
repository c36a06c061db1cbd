import { randomInt, seedRandom } from "../engine/random.ts";
import { outlineOf, shade, tint } from "./color.ts";
import { angles, ellipse, moved, pathOf, roundRect, type Shape, star } from "./shapes.ts";
import type { Surface } from "./surface.ts";

// The strokes that all the art is made of. Light always falls from the top of the screen.

export type Context = Surface["context"];
type Paint = string | CanvasGradient;

export function fill(c: Context, shape: Shape, paint: Paint, rule?: CanvasFillRule): void {
  c.fillStyle = paint;
  c.fill(pathOf(shape), rule);
}

export function line(c: Context, shape: Shape, color: string, width: number, dash: number[] = []): void {
  c.strokeStyle = color;
  c.lineWidth = width;
  c.lineCap = "round";
  c.lineJoin = "round";
  c.setLineDash(dash);
  c.stroke(pathOf(shape));
  c.setLineDash([]);
}

export function dot(c: Context, x: number, y: number, radius: number, paint: Paint): void {
  fill(c, ellipse(x, y, radius), paint);
}

export function oval(
  c: Context,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  paint: Paint,
  turn = 0,
): void {
  fill(c, ellipse(x, y, radiusX, radiusY, turn), paint);
}

export function box(
  c: Context,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number | number[],
  paint: Paint,
): void {
  fill(c, roundRect(x, y, width, height, radius), paint);
}

/** Draws with the origin moved, scaled and turned. */
export function at(c: Context, x: number, y: number, scale: number, turn: number, draw: () => void): void {
  c.save();
  c.translate(x, y);
  c.scale(scale, scale);
  c.rotate(turn);
  draw();
  c.restore();
}

export function inside(c: Context, shape: Shape, draw: () => void): void {
  c.save();
  c.clip(pathOf(shape));
  draw();
  c.restore();
}

/** Draws twice, the second time mirrored left to right. */
export function bothSides(c: Context, draw: () => void): void {
  for (const side of [1, -1]) {
    c.save();
    c.scale(side, 1);
    draw();
    c.restore();
  }
}

export function verticalFade(c: Context, top: number, bottom: number, ...colors: string[]): CanvasGradient {
  const gradient = c.createLinearGradient(0, top, 0, bottom);
  for (const [index, color] of colors.entries()) gradient.addColorStop(index / (colors.length - 1), color);
  return gradient;
}

/** Soft light, in a colour written #rrggbbaa. It is slow, so it is for sprites and still pictures only. */
export function glow(c: Context, x: number, y: number, radius: number, color: string): void {
  const gradient = c.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, color);
  gradient.addColorStop(1, `${color.slice(0, 7)}00`);
  dot(c, x, y, radius, gradient);
}

interface Finish {
  /** The outline's width. Pieces have one, and scenery never does. */
  readonly edge?: number;
  /** How much of the shaded underside shows. */
  readonly depth?: number;
  /** Draws on the lit top. */
  readonly marks?: () => void;
}

/** Paints a shape about 100 units across as a toy: an outline, a shaded underside and a lit top. */
export function toy(
  c: Context,
  shape: Shape,
  color: string,
  { edge = 10, depth = 10, marks }: Finish = {},
): void {
  const path = pathOf(shape);
  if (edge > 0) line(c, path, outlineOf(color), edge);
  fill(c, path, shade(color));
  inside(c, path, () => {
    fill(c, moved(path, 0, -depth), verticalFade(c, -60, 20, tint(color, 0.24), color));
    marks?.();
  });
}

export function gloss(c: Context, x: number, y: number, radiusX: number, radiusY: number, turn = -0.7): void {
  oval(c, x, y, radiusX, radiusY, "#ffffffc8", turn);
}

export function sparkle(c: Context, x: number, y: number, radius: number): void {
  fill(c, star(4, radius, radius * 0.3, x, y), "#ffffff");
}

export function flower(c: Context, x: number, y: number, radius: number, color: string): void {
  for (const angle of angles(5))
    dot(c, x + Math.sin(angle) * radius, y - Math.cos(angle) * radius, radius * 0.72, color);
  dot(c, x, y, radius * 0.6, "#ffc533");
}

/** Numbers from 0 to 1 that look random, and are the same each time that a picture is drawn. */
export function variation(seed: number): () => number {
  const random = seedRandom(seed);
  return () => randomInt(random, 0, 999) / 1000;
}
