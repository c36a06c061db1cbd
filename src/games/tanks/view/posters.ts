import { type Artwork, centred } from "../../../render/artwork.ts";
import {
  at,
  bothSides,
  box,
  type Context,
  dot,
  fill,
  gloss,
  inside,
  line,
  oval,
  toy,
} from "../../../render/brush.ts";
import { INK, SHADOW } from "../../../render/color.ts";
import { drawChequers } from "../../../render/poster-parts.ts";
import { ellipse, roundRect, type Shape, star, union } from "../../../render/shapes.ts";

const GREEN = "#2cc257";
const VIOLET = "#8662ea";
const ORANGE = "#ff7a2e";
const BRASS = "#ffc83d";
const PART = { edge: 3.5, depth: 3 };

function drawDuckling(c: Context): void {
  const head = ellipse(0, 0, 12.5);
  toy(c, head, "#ffdb3d", { edge: 2.5, depth: 2 });
  toy(c, "M-13.5-2.5A13.5 13.5 0 0 1 13.5-2.5Q0-7-13.5-2.5Z", "#fff4dc", { edge: 2, depth: 1 });
  fill(c, star(5, 3.8, 1.8, 0, -9.5), "#178a3c");
  bothSides(c, () => {
    oval(c, 5.2, 0.4, 1.8, 2.4, INK);
    dot(c, 4.7, -0.5, 0.7, "#ffffff");
  });
  toy(c, "M-7 5Q0 1.5 7 5Q5 10.5 0 10.5Q-5 10.5-7 5Z", ORANGE, { edge: 1.5, depth: 1.5 });
}

/** From above, with its barrel up. */
function drawTank(c: Context): void {
  box(c, -27, -14, 56, 50, 12, SHADOW);
  bothSides(c, () => {
    const marks = (): void => line(c, "M10-6H30M10 1H30M10 8H30M10 15H30M10 22H30", "#1d1830", 2);
    toy(c, roundRect(13, -21, 14, 50, 6), "#5a5578", { ...PART, marks });
  });
  toy(c, roundRect(-19, -21, 38, 47, 10), GREEN, { ...PART, depth: 5 });
  bothSides(c, () => {
    toy(c, roundRect(12, -23, 15, 12, 5), GREEN, PART);
    dot(c, 19.5, -18, 3, "#fff4dc");
  });
  toy(c, roundRect(-5, -42, 10, 26, 2), "#bcc5d9", { ...PART, depth: 0 });
  toy(c, roundRect(-7, -46, 14, 9, 3), BRASS, { ...PART, depth: 2 });
  toy(c, ellipse(0, -1, 17), "#5fd87a", PART);
  dot(c, 0, -1, 13.5, INK);
  at(c, 0, -1.5, 1, 0, () => drawDuckling(c));
}

/** A wind-up toy with one angry eye. */
function drawEnemy(c: Context, shape: Shape, color: string): void {
  const eye = ellipse(0, -1, 8.5);
  toy(c, union(roundRect(-2, -26, 4, 14), ellipse(-5.5, -26, 5.5), ellipse(5.5, -26, 5.5)), BRASS, {
    edge: 3,
    depth: 2,
  });
  bothSides(c, () => dot(c, 6, -26, 1.8, INK));
  toy(c, shape, color, { edge: 4, depth: 4 });
  gloss(c, -9, -11, 3.5, 1.8);
  line(c, eye, INK, 2.5);
  fill(c, eye, "#ffffff");
  dot(c, -2, 1, 4.2, INK);
  inside(c, eye, () => fill(c, "M-10-2L10-7V-12H-10Z", color));
  line(c, "M-9-2.5L9-7", INK, 2.5);
}

function drawShell(c: Context): void {
  line(c, "M0 8V18", "#ffffffaa", 4);
  toy(c, "M0-10Q6-3 5 7H-5Q-6-3 0-10Z", "#56d4ff", { edge: 3, depth: 2 });
}

const BLOCK = "M-9-16H9Q16-16 16-9V9Q16 16 9 16H-9Q-16 16-16 9V-9Q-16-16-9-16Z";
const DART = "M-17-15H17Q22-15 19-9L3 21Q0 26-3 21L-19-9Q-22-15-17-15Z";

export const POSTERS = {
  cover: centred(150, 100, (c) => {
    drawChequers(c, "#59b9e8");
    at(c, -36, 12, 1.12, 0.55, () => drawTank(c));
    at(c, 6, -30, 0.9, 0.95, () => drawShell(c));
    at(c, 52, -14, 1, 0.2, () => drawEnemy(c, DART, ORANGE));
    at(c, 22, 28, 0.9, -0.15, () => drawEnemy(c, BLOCK, VIOLET));
  }),
  original: centred(170, 100, (c) => {
    drawChequers(c, "#aedb5e");
    at(c, 0, 18, 0.95, 0, () => drawTank(c));
    at(c, 0, -42, 0.8, 0, () => drawShell(c));
    toy(c, ellipse(-56, -16, 18), VIOLET, { edge: 4, depth: 5 });
    at(c, 58, -20, 1, 0, () => toy(c, DART, ORANGE, { edge: 4, depth: 5 }));
    at(c, 56, 28, 0.7, 0, () => toy(c, BLOCK, "#f5352f", { edge: 5, depth: 5 }));
  }),
  waves: centred(170, 100, (c) => {
    drawChequers(c, "#f7d38b");
    at(c, 0, 18, 0.95, 0, () => drawTank(c));
    at(c, -26, -32, 0.8, -0.5, () => drawShell(c));
    at(c, 26, -32, 0.8, 0.5, () => drawShell(c));
    at(c, -60, -4, 1, -0.15, () => drawEnemy(c, BLOCK, VIOLET));
    at(c, 60, -2, 1, 0.15, () => drawEnemy(c, DART, ORANGE));
  }),
} satisfies Record<string, Artwork>;
