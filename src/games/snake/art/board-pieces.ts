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
  verticalFade,
} from "../../../render/brush.ts";
import { INK, outlineOf, SHADOW } from "../../../render/color.ts";
import { TURN } from "../../../render/paint.ts";
import { angles, ellipse, moved, roundRect, star, union } from "../../../render/shapes.ts";
import { drawGroundShadow } from "./pieces.ts";

// Each fills a cell of 100 units, about the origin. Those that point do so to the right, unless they are given a `turn`.

const GOLD = "#ffc728";
export const HUSK = { coat: "#f8edd9", edge: "#664549", scale: "#bfb193" } as const;

export function keyShape(): Path2D {
  return moved(
    union(
      ellipse(-24, 0, 23),
      roundRect(-8, -7, 58, 14, 5),
      roundRect(36, 0, 13, 25, 4),
      roundRect(17, 0, 12, 20, 4),
    ),
    0,
    -2,
    0.7,
  );
}

export function drawKey(c: Context): void {
  drawGroundShadow(c, 30);
  toy(c, keyShape(), GOLD, { depth: 5 });
  dot(c, -19, -18, 9, outlineOf(GOLD));
}

export function drawGate(c: Context): void {
  const bars = [-45, -9, 27].map((x) => `M${x} -30l9-16l9 16V45h-18Z`);
  box(c, -48, 34, 100, 21, 9, SHADOW);
  toy(c, union(...bars, roundRect(-46, -20, 92, 12, 3), roundRect(-46, 22, 92, 12, 3)), "#7f8fb3", {
    edge: 8,
    depth: 5,
  });
  drawLock(c, 7);
}

function drawLock(c: Context, y: number): void {
  toy(c, roundRect(-20, y - 20, 40, 40, 10), GOLD, { edge: 8, depth: 6 });
  fill(c, union(ellipse(0, y - 6, 7), roundRect(-3.5, y - 5, 7, 15, 2)), INK);
}

/** A cage, for a fruit to look out of. */
export function drawLowGate(c: Context): void {
  const posts = [-48, 31].map((x) => `M${x} -26l8.5-15l8.5 15V46h-17Z`);
  const bars = "M-16-56V6M16-56V6M-38-26Q0-88 38-26";
  box(c, -48, 34, 100, 21, 9, SHADOW);
  line(c, bars, outlineOf("#7f8fb3"), 11);
  line(c, bars, "#c3cde4", 5);
  toy(c, union(...posts, roundRect(-46, 2, 92, 12, 3), roundRect(-46, 28, 92, 12, 3)), "#7f8fb3", {
    edge: 8,
    depth: 5,
  });
  drawLock(c, 23);
}

export function drawCrate(c: Context): void {
  const [panel, braces] = [roundRect(-29, -31, 58, 50, 3), "M-30-32L30 20M30-32L-30 20"];
  box(c, -44, 30, 92, 25, 9, SHADOW);
  toy(c, roundRect(-42, -42, 84, 86, 8), "#eda655", { depth: 14 });
  fill(c, panel, "#a85c2b");
  inside(c, panel, () => {
    line(c, braces, "#7a3c1c", 18);
    line(c, braces, "#f5bb70", 12);
  });
}

export function drawPad(c: Context): void {
  toy(c, "M-19-43H19L43-19V19L19 43H-19L-43 19V-19Z", "#e3e6ee", { edge: 7, depth: 5 });
  dot(c, 0, 1, 29, "#9c3a12");
  dot(c, 0, -4, 27, "#ff8c2b");
  line(c, roundRect(-11, -15, 22, 22, 3), "#ffffff", 6);
}

/** `flow` goes from 0 to 1 as the arrow drifts along. */
export function drawCurrent(c: Context, turn = 0, flow = 0, { isLava = false } = {}): void {
  const [edge, stream, arrow] = isLava
    ? ["#c2330f", "#ffab24", "#5c1508"]
    : ["#1367b8", "#2f9cf0", "#ffffff"];
  const tile = "M-46-42H18L48 0L18 42H-46L-30 0Z";
  at(c, 0, 0, 1, turn, () => {
    line(c, tile, edge, 6);
    fill(c, tile, stream);
    inside(c, tile, () => {
      for (const x of [0, -90]) line(c, moved("M-14 0H24M6-19L25 0L6 19", x + 90 * flow, 0), arrow, 11);
    });
  });
}

const ICE = {
  pale: ["#3f9ad6", "#eafcff", "#9fe2fb", "#ffffff"],
  /** For ground that is itself pale and cold. */
  deep: ["#1f8fd0", "#b2efff", "#62cdf7", "#ffffff"],
  /** Dark ground shows through it, or it would stand out as a wall does. Over red, a paler blue would turn grey. */
  clear: ["#1f9bf080", "#4cc8ff90", "#1eaeff90", "#d8f4ffa0"],
} as const;

export function drawIce(c: Context, shade: keyof typeof ICE = "pale"): void {
  const [edge, top, bottom, glint] = ICE[shade];
  const tile = "M-47-36L-34-48L8-45L39-48L48-31L45 6L48 37L33 48L-6 45L-39 48L-48 29L-45-4Z";
  line(c, tile, edge, 7);
  fill(c, tile, verticalFade(c, -46, 46, top, bottom));
  line(c, "M-28 6L6-28M-22 26L26-22M14 28L28 14", glint, 8);
}

/** The way under a bridge. */
export function drawStream(c: Context): void {
  box(c, -34, -74, 68, 148, 26, "#4db8f2");
  line(c, "M-14-65H4M0 63H16", "#d8f4ff", 5);
}

export function drawRails(c: Context): void {
  for (const y of [-41, 50]) {
    const rail = `M-48 ${y}Q0 ${y - 18} 48 ${y}`;
    line(c, rail, "#4d1a1c", 17);
    line(c, rail, "#e8553d", 9);
    bothSides(c, () => toy(c, ellipse(47, y, 8), "#ff7a56", { edge: 7, depth: 3 }));
  }
}

export function drawBridge(c: Context): void {
  const marks = (): void => line(c, "M-33-60V60M-11-60V60M11-60V60M33-60V60", "#b9773a", 4);
  toy(c, "M-56-39Q0-58 56-39V50Q0 32-56 50Z", "#f3c079", { edge: 7, depth: 0, marks });
  drawRails(c);
}

export function drawMine(c: Context, isLit = false): void {
  const horns = angles(6).map((angle) => moved(roundRect(-6.5, -45, 13, 24, 5), 0, 0, angle + TURN / 12));
  drawGroundShadow(c, 32);
  toy(c, union(...horns), "#c3c6d8", { edge: 8, depth: 3 });
  toy(c, ellipse(0, 0, 31), isLit ? "#e8402f" : "#4b4a66");
  dot(c, 0, -1, 15, INK);
  dot(c, 0, -1, 11.5, isLit ? "#fff6b0" : "#ff4636");
  gloss(c, -15, -18, 7, 3.5);
}

export const QUILLS =
  "M-38 34L-49 20L-39 13L-49-4L-36-6L-40-26L-24-22L-21-41L-7-29L4-44L11-27L28-33L26-14L36-8L20 35Z";
export const SNOUT = "M2 14C2-10 26-12 33 4L47 13C42 34 2 46 2 14Z";

/** `stride` is -1, 0 or 1, for the foot that is forward. */
export function drawHedgehog(c: Context, stride = 0): void {
  const marks = (): void => line(c, "M-26 14l-6-4M-18-4l-6-8M-3-12l-2-10M-10 16l-6-6", "#dba36b", 5);
  drawGroundShadow(c, 40);
  for (const x of [-20 - 7 * stride, 14 + 7 * stride]) oval(c, x, 39, 10, 7, INK);
  at(c, 0, 0, 1, 0.07 * stride, () => {
    toy(c, QUILLS, "#8f5433", { edge: 8, marks });
    toy(c, SNOUT, "#ffdfb0", { edge: 7, depth: 5 });
    dot(c, 46, 12, 6.5, INK);
    dot(c, 22, 8, 5, INK);
    dot(c, 15, 20, 5, "#ff9d94");
  });
}

export const SHELL_SHAPE = "M30-40A50 50 0 1 0 30 40L24 31L21 23C-30 38-30-38 21-23L24-31Z";

/** Without its fruit. */
export function drawShell(c: Context, turn = 0): void {
  toy(c, moved(SHELL_SHAPE, 0, 0, turn), "#a06c46", { edge: 8, depth: 6 });
  line(c, moved("M22-27C-35-41-35 41 22 27", 0, 0, turn), "#fff3dc", 7);
}

export function drawHusk(c: Context): void {
  const husk = "M-4-14C-40-6-30 12 0 12C34 12 36 34 6 35H-24";
  drawGroundShadow(c, 40);
  line(c, husk, HUSK.edge, 29);
  toy(c, "M-20 25L-46 26L-38 33L-46 42L-20 45Z", HUSK.coat, { edge: 7, depth: 0 });
  line(c, husk, HUSK.coat, 21);
  fill(
    c,
    union(star(2, 6, 7, -19, 2), star(2, 6, 7, 2, 12), star(2, 6, 7, 24, 23), star(2, 6, 7, 4, 35)),
    HUSK.scale,
  );
  toy(c, "M-16-14C-24-52 42-54 38-20L30-12L23-16L15-7L7-13L-2-6Z", HUSK.coat, { edge: 8, depth: 0 });
  for (const x of [1, 22]) oval(c, x, -28, 6, 7.5, HUSK.edge);
}

export const MAGNET_SHAPE = "M38-40H0A40 40 0 0 0 0 40H38V14H0A14 14 0 0 1 0-14H38Z";

export function drawMagnet(c: Context, turn = 0): void {
  const marks = (): void => fill(c, moved(roundRect(16, -50, 40, 100), 0, 0, turn), "#eef2fb");
  toy(c, moved(MAGNET_SHAPE, 0, 0, turn), "#f0403c", { edge: 9, depth: 6, marks });
}

/** A ball of fire that reaches 100 units. */
export function drawBlast(c: Context): void {
  toy(c, star(11, 100, 66), "#ff6a2b", { edge: 7, depth: 6 });
  fill(c, moved(star(9, 68, 44), 0, 0, 0.3), "#ffd23e");
  fill(c, star(7, 36, 22), "#fffbe0");
}
