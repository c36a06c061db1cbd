import type { MascotPose } from "../../../game/game.ts";
import type { Artwork } from "../../../render/artwork.ts";
import {
  at,
  type Context,
  fill,
  glow,
  inside,
  line,
  oval,
  sparkle,
  verticalFade,
} from "../../../render/brush.ts";
import { outlineOf, SHADOW, shade, tint } from "../../../render/color.ts";
import { ellipse, moved, star, union } from "../../../render/shapes.ts";
import type { Outfit } from "../../../render/surface.ts";
import type { Point } from "../rules/grid.ts";
import { fruitIn } from "./fruit.ts";
import { drawDizzyStar, drawEye, type Mood } from "./head.ts";
import {
  createRibbon,
  drawCoat,
  drawGloss,
  drawPattern,
  drawUnderside,
  type Ribbon,
  trace,
  undersideOf,
} from "./ribbon.ts";
import { SKINS, type Skin, wornSkin } from "./skins.ts";

// The snake from the side, for menus. It lies on y = 0 and faces right, and a unit is a cell.

/** From the head, three points for each Bézier curve. */
const STRETCHED: readonly Point[] = [
  [3.38, -2.72],
  [3, -2],
  [4, -1.65],
  [3.96, -0.98],
  [3.92, -0.28],
  [2.92, -0.18],
  [2.68, -0.88],
  [2.43, -1.62],
  [1.68, -1.62],
  [1.48, -0.92],
  [1.28, -0.28],
  [0.48, -0.26],
  [0.3, -0.88],
  [0.25, -1.08],
  [0.22, -1.24],
  [0.04, -1.4],
];
const STEPS_PER_CURVE = 32;
const PEN = 3.2;

function alongCurves(points: readonly Point[]): Point[] {
  return Array.from({ length: ((points.length - 1) / 3) * STEPS_PER_CURVE }, (_, step): Point => {
    const first = 3 * Math.floor(step / STEPS_PER_CURVE);
    const t = (step % STEPS_PER_CURVE) / STEPS_PER_CURVE;
    const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
    const sum = (axis: 0 | 1): number =>
      weights.reduce((total, weight, index) => total + weight * (points[first + index]?.[axis] ?? 0), 0);
    return [sum(0), sum(1)];
  });
}

function drawBelly(c: Context, { stops, place, length }: Ribbon, underside: Path2D): void {
  const belly = trace([
    ...stops.map((stop) => place(stop, 1)),
    ...stops.toReversed().map((stop) => place(stop, 0.36)),
  ]);
  const ribs = new Path2D();
  for (let stop = 0.3; stop < length; stop += 0.26) trace([place(stop, 0.4), place(stop, 0.96)], ribs);
  fill(c, belly, "#fff3c4");
  inside(c, belly, () => {
    fill(c, underside, "#f5d28c", "evenodd");
    line(c, ribs, "#e6b868", 0.022);
  });
}

function drawBody(c: Context, skin: Skin): void {
  const ribbon = createRibbon(alongCurves(STRETCHED));
  const body = ribbon.outline(0);
  const underside = undersideOf(ribbon, body);
  oval(c, 2.25, -0.02, 2.1, 0.22, SHADOW);
  drawCoat(c, ribbon, body, skin, 0.04);
  drawPattern(c, ribbon, skin, undefined, (across) => Math.max(-1, across * 0.8 - 0.3));
  drawUnderside(c, underside, skin);
  drawBelly(c, ribbon, underside);
  drawGloss(c, ribbon, [0.5, 0.13, 0.01, 0.9]);
  inside(c, body, () => oval(c, 3.48, -2.06, 0.95, 0.5, "#5a3a2033"));
}

function drawTongue(c: Context, shape: string): void {
  line(c, shape, "#6e1028", 11);
  line(c, shape, "#ff6b85", 6.5);
}

function drawOpenMouth(c: Context, dark: string): void {
  const mouth = "M-20 10Q26 27 68 13C62 32 48 46 23 46C0 46-16 32-20 10Z";
  line(c, mouth, dark, PEN * 1.5);
  fill(c, mouth, "#8c1538");
  inside(c, mouth, () => {
    oval(c, 20, 46, 25, 15, "#ff6b85", 0.1);
    fill(c, "M2 14H15Q13 30 9 30Q4 28 2 14ZM47 14H58Q56 26 52 27Q48 26 47 14Z", "#ffffff");
  });
}

/** The head in three-quarter view, 100 units to a cell. */
function drawProfile(c: Context, skin: Skin, mood: Mood): void {
  const dark = outlineOf(skin.body);
  const isOpen = mood === "hungry" || mood === "cheering";
  const jaw = isOpen ? ellipse(14, 24, 50, 32, 0.1) : ellipse(20, 16, 52, 26, -0.1);
  const skull = union(
    ellipse(-8, -2, 54, 50),
    ellipse(34, -1, 49, 28, -0.04),
    jaw,
    ellipse(-10, -33, 29),
    ellipse(31, -35, 24),
  );
  const smile = isOpen ? "M-20 10Q26 27 79 9" : "M-18 11Q26 34 79 10";
  const lip = mood === "dizzy" ? "M-18 16Q-4 8 8 17T32 19T56 17T79 10" : smile;
  const chin = `${lip}L99 9V80H-30Q-40 30-20 10Z`;
  at(c, 6, -12, 0.8, 0, () => skin.hat?.(c));
  line(c, skull, dark, 5.6);
  fill(c, skull, shade(skin.body));
  inside(c, skull, () => {
    fill(c, moved(skull, 3, -6), verticalFade(c, -70, 30, tint(skin.body, 0.26), skin.body));
    fill(c, chin, "#f5d28c");
    inside(c, chin, () => fill(c, moved(skull, 2, -6), "#fff3c4"));
    fill(c, union(star(2, 7.8, 6, -48, -14), star(2, 5.2, 4, -52, 3)), skin.mark);
  });
  if (isOpen) drawOpenMouth(c, dark);
  if (mood === "dizzy") drawTongue(c, "M52 21Q62 34 60 48L53 58M60 48L68 57");
  if (mood === "hungry") {
    drawTongue(c, "M30 36C52 28 62 50 90 36L101 24M90 36L105 39");
    oval(c, 31, 37, 15, 7.4, "#ff6b85", -0.1);
  }
  line(c, `${lip}M-25 14Q-23 7-16 6`, dark, PEN);
  oval(c, -32, 4, 9, 6.5, "#ff9aa0", 0.2);
  oval(c, 56, -7, 2.6, 3.6, dark, 0.3);
  oval(c, 70, -9, 2.2, 3.2, dark, -0.1);
  line(c, "M-30-48Q-25-55-17-57", "#ffffffa0", 3.4);
  at(c, 32, -33, 1, 0, () => drawEye(c, skin, mood, { radius: 17.5, pen: PEN, side: 1, gaze: 0.15 }));
  at(c, -6, -28, 1, 0, () => drawEye(c, skin, mood, { radius: 22, pen: PEN, side: -1, gaze: 0.15 }));
}

function drawMascot(c: Context, skin: Skin, mood: Mood, tilt: number): void {
  drawBody(c, skin);
  at(c, 3.38, -2.72, 0.016, tilt, () => {
    drawProfile(c, skin, mood);
    if (mood === "dizzy") {
      drawDizzyStar(c, -62, -52, 12);
      drawDizzyStar(c, -6, -76, 10);
      drawDizzyStar(c, 72, -56, 11);
    } else if (mood === "asleep") {
      const snores = "M70-58h14l-14 15h14M88-80h10l-10 11h10";
      line(c, snores, outlineOf(skin.body), 9);
      line(c, snores, "#ffffff", 4.5);
    }
  });
}

/** Stands it on the bottom of the box, in the middle. */
function standing(wide: number, draw: (c: Context, outfit: Outfit) => void): Artwork {
  return (c, width, height, _world, outfit) => {
    const scale = Math.min(width / wide, height / 4.5);
    at(c, (width - (wide - 0.4) * scale) / 2, height - 0.22 * scale, scale, 0, () => draw(c, outfit));
  };
}

/** Without a skin, it wears the player's. */
export function mascotsOf(skin?: Skin): Record<MascotPose, Artwork> {
  const skinIn = (outfit: Outfit): Skin => skin ?? SKINS[wornSkin(outfit)];
  return {
    greeting: standing(6.7, (c, outfit) => {
      at(c, 5.75, -2.6, 0.0092, 0.12, () => {
        glow(c, 0, 0, 78, "#fffbd0cc");
        fruitIn("garden", outfit)(c, { shadow: false });
        sparkle(c, -56, -62, 15);
      });
      drawMascot(c, skinIn(outfit), "hungry", -0.1);
    }),
    cheering: standing(5.3, (c, outfit) => drawMascot(c, skinIn(outfit), "cheering", -0.24)),
    dizzy: standing(5.3, (c, outfit) => drawMascot(c, skinIn(outfit), "dizzy", 0.08)),
    asleep: standing(5.4, (c, outfit) => drawMascot(c, skinIn(outfit), "asleep", 0.1)),
  };
}

/** As a toy on a shelf, with its eyes open and nothing to eat. */
export function sittingMascot(skin: Skin): Artwork {
  return standing(5.3, (c) => drawMascot(c, skin, "watching", -0.06));
}
