import {
  bothSides,
  type Context,
  dot,
  fill,
  gloss,
  glow,
  inside,
  line,
  oval,
  toy,
} from "../../../render/brush.ts";
import { INK, SHADOW } from "../../../render/color.ts";
import { ellipse, moved, roundRect, star, union } from "../../../render/shapes.ts";

// Each piece fills a cell of 100 units, about the origin.

export const APPLE =
  "M0-22C14-36 42-30 42 2C42 26 24 45 11 43Q0 40-11 43C-24 45-42 26-42 2C-42-30-14-36 0-22Z";

export function drawGroundShadow(c: Context, radius = 36): void {
  oval(c, 2, 44, radius, 11, SHADOW);
}

export function drawApple(c: Context, { shadow = true }: { shadow?: boolean } = {}): void {
  if (shadow) drawGroundShadow(c);
  line(c, "M0-20Q-1-34-8-43", "#4d2716", 9);
  toy(c, APPLE, "#f5352f");
  toy(c, "M2-31Q8-52 33-46Q28-25 2-31Z", "#4fc63f", { edge: 8, depth: 5 });
  gloss(c, -21, -9, 11, 7, -0.9);
}

export function drawPoison(c: Context): void {
  const cap =
    "M0-44C28-44 46-18 46 6Q45 17 36 13Q32 29 23 15Q0 20-16 15Q-25 33-32 13Q-45 18-46 6C-46-18-28-44 0-44Z";
  drawGroundShadow(c, 30);
  toy(c, "M-14 4H14L19 38Q0 49-19 38Z", "#cfee6a", { depth: 6 });
  toy(c, cap, "#9a45f0", { depth: 7 });
  fill(c, union(ellipse(0, -17, 19, 16), roundRect(-11, -10, 22, 18, 5)), "#ffffff");
  bothSides(c, () => {
    dot(c, 8, -16, 5.6, "#3a1470");
    line(c, "M4 2V8", "#3a1470", 2.5);
  });
}

export function drawLemon(c: Context): void {
  const peel = "M-49 0Q-49-7-41-10C-30-39 30-39 41-10Q49-7 49 0Q49 7 41 10C30 39-30 39-41 10Q-49 7-49 0Z";
  drawGroundShadow(c);
  toy(c, moved(peel, 0, 5, -0.42), "#fff04a", { depth: 8 });
  line(c, "M-16 5H16", "#4a3a12", 12);
  gloss(c, -12, -14, 11, 4, -0.45);
}

export function drawBeetle(c: Context): void {
  drawGroundShadow(c, 30);
  bothSides(c, () => line(c, "M22-6L42-16M26 12H46M22 26L40 39M7-34Q10-45 21-46", INK, 7));
  toy(c, ellipse(0, -23, 18, 15), "#3d3560", { depth: 4 });
  toy(c, ellipse(0, 12, 29, 31), "#2f8bff", { depth: 8, marks: () => line(c, "M0-22V46", "#14275c", 5) });
  bothSides(c, () => {
    dot(c, 8, -28, 4.6, "#ffffff");
    dot(c, 14, 18, 5.5, "#c5f6ff");
  });
  gloss(c, -14, -2, 8, 4.5, -1);
}

const PORTAL_PINK = "#ff4fb8";
/** So that pairs which lie on the board together can be told apart. */
export const PORTAL_COLORS = [PORTAL_PINK, "#ffa51f", "#2f8bff", "#3fc65a", "#f4f1ff"] as const;

export function drawPortal(c: Context, color = PORTAL_PINK): void {
  const hole = ellipse(0, -1, 25, 35, 0.2);
  glow(c, 0, 0, 62, `${color}88`);
  toy(c, ellipse(0, 0, 36, 46, 0.2), color, { edge: 8, depth: 5 });
  fill(c, hole, "#2a1450");
  inside(c, hole, () => {
    oval(c, 4, 2, 20, 29, "#6a35d6", 0.2);
    oval(c, 5, 3, 13, 20, "#62d8ff", 0.2);
    oval(c, 5, 4, 6, 10, "#ffffff", 0.2);
  });
  toy(c, union(star(4, 15, 6, -36, -32), star(4, 12, 4.8, 38, 30)), "#fff0fa", { edge: 5, depth: 0 });
}
