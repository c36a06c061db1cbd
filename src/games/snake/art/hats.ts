import { bothSides, type Context, dot, line, toy } from "../../../render/brush.ts";
import { INK } from "../../../render/color.ts";
import { ellipse, roundRect, star } from "../../../render/shapes.ts";

/** Drawn over a head that faces down, at 100 units to a cell. */
export type Hat = (c: Context) => void;

export const EARS: Hat = (c) =>
  bothSides(c, () => toy(c, ellipse(50, -52, 16), "#ff8a24", { marks: () => dot(c, 51, -53, 8, "#ffe0c2") }));

export const FEELERS: Hat = (c) =>
  bothSides(c, () => {
    line(c, "M20-48Q24-72 40-78", INK, 7);
    dot(c, 42, -78, 11, INK);
  });

export const BOW: Hat = (c) =>
  bothSides(c, () => toy(c, "M0-58L34-86Q50-68 40-48Z", "#ff85b6", { depth: 5 }));

export const AERIAL: Hat = (c) => {
  line(c, "M0-44V-74", INK, 8);
  toy(c, ellipse(0, -78, 11), "#ff5345", { depth: 4 });
  bothSides(c, () => toy(c, roundRect(58, -16, 13, 30, 5), "#6c87a6", { edge: 8 }));
};

export const STAR_CLIP: Hat = (c) => toy(c, star(5, 24, 12, 0, -66), "#ffe680", { edge: 8, depth: 4 });

export const HORNS: Hat = (c) =>
  bothSides(c, () => toy(c, "M24-50Q46-60 48-88Q74-58 52-36Z", "#fff0c2", { depth: 5 }));
