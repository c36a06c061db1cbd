import { box, type Context, fill, line, variation } from "../../../../render/brush.ts";
import { blend, shade, tint } from "../../../../render/color.ts";
import { angles, moved, type Shape } from "../../../../render/shapes.ts";
import { SIDES } from "../kit/forms.ts";
import { outFrom, type Plot, TILE_HEIGHT } from "./tile.ts";

/** An uneven ring about the origin, within its radii. At a `roundness` of 0.5 it has no straight side left. */
export function lump(radiusX: number, radiusY: number, vary: () => number, roundness = 0.5): Path2D {
  const start = vary();
  const corners = angles(8).map((angle) => {
    const share = 0.8 + vary() * 0.2;
    return { x: Math.sin(start + angle) * radiusX * share, y: Math.cos(start + angle) * radiusY * share };
  });
  const path = new Path2D();
  for (const [index, { x, y }] of corners.entries()) {
    const towards = (step: number): [number, number] => {
      const other = corners.at((index + step) % corners.length) ?? { x, y };
      return [x + (other.x - x) * roundness, y + (other.y - y) * roundness];
    };
    path.lineTo(...towards(-1));
    path.quadraticCurveTo(x, y, ...towards(1));
  }
  path.closePath();
  return path;
}

/** A flat top with a lit rim, on a wall `depth` high. */
export function raised(c: Context, shape: Shape, color: string, depth: number, wall = shade(color)): void {
  for (let down = depth; down > 0; down -= 3) fill(c, moved(shape, 0, down), wall);
  fill(c, moved(shape, 0, -1.4), tint(color, 0.4));
  fill(c, shape, color);
}

export function flood(c: Context, { left, right }: Plot, color: string): void {
  box(c, left, 0, right - left, TILE_HEIGHT, 0, color);
}

/** Tints the field's edges, fading towards its middle. The colour is written #rrggbbaa. */
export function tintEdges(c: Context, plot: Plot, color: string): void {
  for (const side of SIDES) {
    const [outer, inner] = [outFrom(plot, side, 60), outFrom(plot, side, -100)];
    const fade = c.createLinearGradient(outFrom(plot, side, 0), 0, inner, 0);
    fade.addColorStop(0, color);
    fade.addColorStop(1, `${color.slice(0, 7)}00`);
    box(c, Math.min(outer, inner), 0, 160, TILE_HEIGHT, 0, fade);
  }
}

/** Path data for a small mark at each of many places, none of them cut by the tile's ends. */
export function flecks({ left, right }: Plot, seed: number, perHundred: number, mark: string): string {
  let marks = "";
  for (let strip = Math.floor(left / 100); strip * 100 < right; strip++) {
    const vary = variation(seed * 101 + strip + 50);
    for (let count = 0; count < perHundred; count++)
      marks += `M${(strip + vary()) * 100} ${10 + vary() * (TILE_HEIGHT - 20)}${mark}`;
  }
  return marks;
}

interface Drifts {
  readonly count: number;
  readonly ground: string;
  readonly lee: string;
  readonly crest: string;
}

/** Ridges of sand or snow across the field, with ripples in their lee. */
export function drawDrifts(c: Context, { fieldWidth }: Plot, { count, ground, lee, crest }: Drifts): void {
  const across = Array.from({ length: fieldWidth / 10 + 13 }, (_, step) => step * 10 - 60);
  for (let index = -1; index <= count; index++) {
    const kind = (index + count) % count;
    const slope = (kind % 2 ? 96 : -58) / fieldWidth;
    const ridge = (x: number): number =>
      (index * TILE_HEIGHT) / count + 70 + Math.sin(x / 92 + kind * 2.3) * 30 + (x - fieldWidth / 2) * slope;
    const band = (height: number, color: string): void => {
      const path = new Path2D();
      for (const x of across) path.lineTo(x, ridge(x));
      for (const x of across.toReversed())
        path.lineTo(x, ridge(x) + height * (0.55 + 0.45 * Math.sin(x / 80 + kind * 4)));
      fill(c, path, color);
    };
    band(74, blend(ground, lee, 0.4));
    band(39, lee);
    band(-35, blend(ground, crest, 0.5));
    band(-9, crest);
    const ripples = new Path2D();
    for (let ripple = 0; ripple < 5; ripple++) {
      const from = 60 + ((kind * 170) % (fieldWidth - 260)) + (ripple % 2) * 22 + ripple * 6;
      for (let along = 0; along < 130 - Math.abs(ripple - 2) * 25; along += 5) {
        const y = ridge(from + along) + 92 + ripple * 11 + Math.sin(along / 10) * 1.6;
        ripples[along ? "lineTo" : "moveTo"](from + along, y);
      }
    }
    line(c, ripples, blend(ground, lee, 0.55), 3);
  }
}
