import { TURN } from "./paint.ts";

/** A path, or SVG path data. */
export type Shape = Path2D | string;

export function pathOf(shape: Shape): Path2D {
  return typeof shape === "string" ? new Path2D(shape) : shape;
}

export function ellipse(x: number, y: number, radiusX: number, radiusY = radiusX, turn = 0): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radiusX, radiusY, turn, 0, TURN);
  path.closePath();
  return path;
}

export function roundRect(
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number | number[] = 0,
): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

/** One point is upwards. With two points it is a diamond. */
export function star(points: number, outer: number, inner: number, x = 0, y = 0): Path2D {
  const path = new Path2D();
  for (const [corner, angle] of angles(2 * points).entries()) {
    const radius = corner % 2 ? inner : outer;
    path.lineTo(x + Math.sin(angle) * radius, y - Math.cos(angle) * radius);
  }
  path.closePath();
  return path;
}

export function union(...shapes: readonly Shape[]): Path2D {
  const path = new Path2D();
  for (const shape of shapes) path.addPath(pathOf(shape));
  return path;
}

/** Turned about the origin, in radians, and then moved. */
export function moved(shape: Shape, x: number, y: number, turn = 0): Path2D {
  const path = new Path2D();
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  path.addPath(pathOf(shape), { a: cos, b: sin, c: -sin, d: cos, e: x, f: y });
  return path;
}

/** A whole turn, in equal parts. */
export function angles(count: number): number[] {
  return Array.from({ length: count }, (_, index) => (index * TURN) / count);
}
