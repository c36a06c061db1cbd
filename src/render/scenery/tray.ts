import { at, box, type Context, dot, fill, inside, line, variation } from "../brush.ts";
import { SHADOW, shade, tint } from "../color.ts";
import { TURN } from "../paint.ts";
import { moved, roundRect } from "../shapes.ts";

/** Measured in widths of the rim. */
const PLANK = 5;
const FRONT = 1;

function drawJoint(c: Context, color: string, vary: () => number): void {
  const dark = shade(color, 0.3);
  line(c, "M0-.42V.45", dark, 0.1);
  line(c, `M${0.7 + vary() * 0.4} ${vary() * 0.4 - 0.2}h${0.6 + vary()}`, shade(color, 0.13), 0.1);
  for (const x of [-0.35, 0.35]) dot(c, x, 0, 0.08, dark);
}

function drawPost(c: Context, x: number, y: number, color: string): void {
  box(c, x - 0.72, y - 0.7, 1.44, 1.4 + (y > 0 ? FRONT : 0.3), 0.4, shade(color, 0.5));
  box(c, x - 0.72, y - 0.8, 1.44, 1.4, 0.4, tint(color, 0.25));
  dot(c, x, y - 0.1, 0.22, shade(color, 0.3));
}

/** The raised wooden frame around a playfield, `rim` pixels wide. */
export function drawTray(c: Context, field: DOMRect, rim: number, color: string): void {
  const [width, height] = [field.width / rim, field.height / rim];
  const top = roundRect(-1, -1, width + 2, height + 2, 1.3);
  const whole = roundRect(-1, -1, width + 2, height + 2 + FRONT, 1.3);
  const vary = variation(9);
  at(c, field.x, field.y, rim, 0, () => {
    box(c, -1.25, -0.5, width + 2.6, height + 3.4, 1.6, SHADOW);
    line(c, whole, shade(color, 0.85), 0.2);
    fill(c, whole, shade(color, 0.48));
    fill(c, top, tint(color, 0.3));
    inside(c, top, () => fill(c, moved(top, 0, 0.18), color));
    for (let x = PLANK / 2; x < width - 2; x += PLANK)
      for (const y of [-0.5, height + 0.5]) at(c, x, y, 1, 0, () => drawJoint(c, color, vary));
    for (let y = PLANK / 2; y < height - 2; y += PLANK)
      for (const x of [-0.5, width + 0.5]) at(c, x, y, 1, TURN / 4, () => drawJoint(c, color, vary));
    line(c, roundRect(0, 0, width, height), shade(color, 0.55), 0.28);
    for (const x of [-0.5, width + 0.5]) for (const y of [-0.5, height + 0.5]) drawPost(c, x, y, color);
  });
}
