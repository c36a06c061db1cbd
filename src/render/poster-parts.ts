import { at, box, type Context, fill, line } from "./brush.ts";
import { outlineOf, shade, tint } from "./color.ts";
import { angles, moved, roundRect, star, union } from "./shapes.ts";

// Parts that the games' posters share. A poster is drawn about the origin, and is about 100 units high.

const REACH = 400;

export function drawChequers(c: Context, color: string): void {
  const squares: Path2D[] = [];
  for (let row = -6; row < 6; row++)
    for (let column = (row & 1) - 12; column < 12; column += 2)
      squares.push(roundRect(column * 25, row * 25, 25, 25, 2));
  drawPlain(c, color);
  fill(c, union(...squares), "#ffffff26");
}

export function drawPlain(c: Context, color: string): void {
  box(c, -REACH, -REACH, 2 * REACH, 2 * REACH, 0, color);
}

export function drawRays(c: Context, color: string): void {
  drawPlain(c, color);
  const rays = union(...angles(12).map((angle) => moved("M0 0L-.13-1H.13Z", 0, 0, angle)));
  at(c, 0, 6, REACH, 0, () => fill(c, rays, "#ffffff2e"));
}

export function drawStar(c: Context): void {
  const [gold, shape] = ["#ffc81f", star(5, 40, 22, 0, 3)];
  line(c, shape, outlineOf(gold), 19);
  line(c, shape, shade(gold), 10);
  at(c, 0, -3, 0.94, 0, () => {
    line(c, shape, gold, 9);
    fill(c, shape, gold);
    fill(c, star(5, 27, 14, 0, 2), tint(gold, 0.5));
  });
}
