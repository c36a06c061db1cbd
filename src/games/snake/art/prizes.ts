import {
  at,
  bothSides,
  type Context,
  dot,
  fill,
  glow,
  inside,
  line,
  oval,
  sparkle,
  toy,
} from "../../../render/brush.ts";
import { INK } from "../../../render/color.ts";
import { ellipse } from "../../../render/shapes.ts";
import { APPLE, drawGroundShadow } from "./pieces.ts";

// A level's golden fruit and its exit. Each fills a cell of 100 units, about the origin.

export const CROWN = "M-20-22L-26-56L-10-44L0-62L10-44L26-56L20-22Z";

export function drawGolden(c: Context): void {
  glow(c, 0, 4, 74, "#fff3a0ee");
  drawGroundShadow(c);
  bothSides(c, () =>
    toy(c, "M22 2Q26-30 54-34Q58-18 50-13Q54-2 43 1Q42 12 22 12Z", "#ffffff", { edge: 8, depth: 5 }),
  );
  at(c, 0, 7, 0.86, 0, () => {
    toy(c, CROWN, "#ffe98a", { edge: 11 });
    toy(c, APPLE, "#ffc414", { edge: 12 });
    sparkle(c, -14, -2, 20);
  });
}

function drawMound(c: Context): void {
  toy(c, ellipse(0, 2, 54, 50), "#b9794a", { edge: 8, depth: 6 });
}

/** A round hatch, flush with the ground. */
export function drawShutExit(c: Context): void {
  const hatch = ellipse(0, 0, 39, 35);
  drawMound(c);
  toy(c, hatch, "#e9b872", { edge: 7, depth: 4, marks: () => line(c, "M-14-40V40M14-40V40", "#a8703c", 4) });
  dot(c, 0, 2, 8, INK);
  dot(c, 0, 2, 4, "#ffd43b");
}

export function drawOpenExit(c: Context): void {
  const hole = ellipse(0, 0, 40, 36);
  glow(c, 0, 0, 110, "#fff3a0");
  drawMound(c);
  line(c, hole, "#ffd43b", 14);
  fill(c, hole, "#2a1410");
  inside(c, hole, () => oval(c, 0, 22, 34, 24, "#5a2e1c"));
  line(c, "M44 8V-84", INK, 9);
  toy(c, "M44-86L94-67L44-48Z", "#f5352f", { edge: 8, depth: 5 });
}
