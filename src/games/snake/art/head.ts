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
  toy,
} from "../../../render/brush.ts";
import { INK, outlineOf, SHADOW, shade, tint } from "../../../render/color.ts";
import { TURN } from "../../../render/paint.ts";
import { ellipse, moved, roundRect, star, union } from "../../../render/shapes.ts";
import type { Point } from "../rules/grid.ts";
import { drawCalmMouth, drawLids, EYE } from "./habit-faces.ts";
import type { Skin } from "./skins.ts";

// The head from above, 100 units to a cell. Unturned, it faces down. Angles are clockwise, in radians,
// and a gaze of 0 is to the right of the screen.

export type Mood =
  | "cruising"
  | "watching"
  | "hungry"
  | "gulping"
  | "dazzled"
  | "sour"
  | "worried"
  | "dizzy"
  | "cheering"
  | "asleep";

/** How much larger than drawn a head is on its body. */
export const HEAD_SIZE = 1.04;
const PEN = 5.2;

const OPEN_MOUTHED: readonly Mood[] = ["hungry", "cheering", "dazzled"];
const SHUT_EYED: readonly Mood[] = ["gulping", "cheering", "asleep", "sour"];
const SMILE = "M-28 25Q0 46 28 25";
const LIPS: Readonly<Partial<Record<Mood, string>>> = {
  sour: "M-18 35L-9 28L0 36L9 28L18 35",
  gulping: "M-13 30Q0 39 13 30",
  asleep: "M-8 31Q0 37 8 31",
  dizzy: "M-24 33Q-16 24-8 32T8 32T24 30",
};

export function isCalm(mood: Mood): boolean {
  return mood === "cruising" || mood === "watching";
}

export function hasPupils(mood: Mood): boolean {
  return !SHUT_EYED.includes(mood) && mood !== "dizzy" && mood !== "dazzled";
}

/** A coward's pupils are always small with worry. */
export function pupilMood({ habit }: Skin, mood: Mood): Mood {
  return habit === "coward" ? "worried" : mood;
}

/** A pupil about the origin, for an eye of this radius. */
export function drawPupil(c: Context, mood: Mood, radius: number = EYE.radius): void {
  const size = radius * (mood === "worried" ? 0.32 : 0.68);
  dot(c, 0, 0, size, INK);
  inside(c, ellipse(0, 0, size * 0.86), () => oval(c, 0, size, size, size * 0.62, "#5d3a6e"));
  dot(c, -size * 0.3, -size * 0.38, size * 0.36, "#ffffff");
  dot(c, size * 0.42, size * 0.36, size * 0.14, "#ffffff");
}

function glance(gaze: number, radius: number): Point {
  return [Math.cos(gaze) * radius * 0.27, Math.sin(gaze) * radius * 0.27];
}

/** Where the two pupils are, from the middle of the head. */
export function pupilPlaces(turn: number, gaze: number): Point[] {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const [dx, dy] = glance(gaze, EYE.radius);
  return [-EYE.x, EYE.x].map((x) => [x * cos - EYE.y * sin + dx, x * sin + EYE.y * cos + dy]);
}

export interface Eye {
  readonly radius: number;
  /** The width of the face's lines. */
  readonly pen: number;
  /** -1 for the eye on the left of the picture, and 1 for the other. */
  readonly side: number;
  /** Without one, the pupil is left out. */
  readonly gaze?: number;
}

/** An eye about the origin. */
export function drawEye(c: Context, skin: Skin, mood: Mood, { radius, pen, side, gaze }: Eye): void {
  const dark = outlineOf(skin.body);
  if (mood === "asleep") line(c, "M-14 0Q0 15 14 0", dark, pen * 1.3);
  else if (mood === "sour") line(c, `M${side * 12} -11L${-side * 11} 1L${side * 12} 11`, dark, pen * 1.4);
  else if (SHUT_EYED.includes(mood))
    line(c, `M${-radius * 0.62} 6Q0 ${-radius * 0.8} ${radius * 0.62} 6`, dark, pen * 1.5);
  else {
    const ball = ellipse(0, 0, radius);
    line(c, ball, dark, pen * 0.9);
    fill(c, ball, "#d9ecf7");
    inside(c, ball, () => dot(c, 0, radius * 0.16, radius, "#ffffff"));
    if (mood === "dizzy") line(c, "M3 0a3.5 3.5 0 0 0-7 0a7.5 7.5 0 0 0 15 0a12 12 0 0 0-24-1", INK, 4.5);
    else if (mood === "dazzled") toy(c, star(5, 17, 9), "#ffb300", { edge: 4, depth: 3 });
    else if (gaze !== undefined) at(c, ...glance(gaze, radius), 1, 0, () => drawPupil(c, mood, radius));
  }
}

function drawTongue(c: Context, shape: string): void {
  line(c, shape, "#6e1028", 13);
  line(c, shape, "#ff5470", 7.5);
}

function drawMouth(c: Context, mood: Mood, dark: string, tongue: number): void {
  if (OPEN_MOUTHED.includes(mood)) {
    const mouth = "M-34 21Q0 30 34 21C37 44 20 57 0 57C-20 57-37 44-34 21Z";
    line(c, mouth, dark, PEN * 1.4);
    fill(c, mouth, "#8c1538");
    inside(c, mouth, () =>
      bothSides(c, () => {
        oval(c, 8, 54, 17, 14, "#ff6b85");
        fill(c, "M26 19L14 22Q15 34 19 34Q24 33 26 19Z", "#ffffff");
      }),
    );
  } else if (mood === "worried") {
    const marks = (): void => line(c, "M-7 22V44M7 22V44", dark, 2.5);
    toy(c, roundRect(-20, 25, 40, 15, 8), "#ffffff", { edge: PEN * 1.7, depth: 0, marks });
  } else {
    const fork = 39 + 27 * tongue;
    if (mood === "dizzy") drawTongue(c, "M9 35Q11 52 23 60L23 71M23 60L34 62");
    else if (tongue > 0) drawTongue(c, `M0 39Q3 ${(39 + fork) / 2} 0 ${fork}l-8 10M0 ${fork}l8 10`);
    line(c, LIPS[mood] ?? SMILE, dark, PEN);
  }
}

/** Moods with the same jaw have the same outline. */
export function jawOf(mood: Mood): "open" | "full" | "shut" {
  return OPEN_MOUTHED.includes(mood) ? "open" : mood === "gulping" ? "full" : "shut";
}

function skullOf({ habit }: Skin, mood: Mood, turn: number): Path2D {
  const parts = [ellipse(-29, -22, 31), ellipse(29, -22, 31)];
  if (jawOf(mood) === "open") parts.push(ellipse(0, 26, 53, 40));
  if (jawOf(mood) === "full" || habit === "glutton") parts.push(ellipse(-40, 18, 28), ellipse(40, 18, 28));
  const crown = "M0-58C40-58 62-34 62-2C62 32 38 53 0 53C-38 53-62 32-62-2C-62-34-40-58 0-58Z";
  return moved(union(crown, ...parts), 0, 0, turn);
}

/** The head's shadow and outline. A neck drawn between this and the face joins the two into one animal. */
export function drawHeadEdge(c: Context, skin: Skin, mood: Mood, turn: number, rim?: string): void {
  const skull = skullOf(skin, mood, turn);
  fill(c, moved(skull, 3, 18), SHADOW);
  if (rim) line(c, skull, rim, 19);
  line(c, skull, outlineOf(skin.body), 10.5);
}

export interface Features {
  /** How far the tongue is out, from 0 to 1. */
  readonly tongue: number;
  readonly blinks: boolean;
}

/** All that lies inside the outline, but the pupils. */
export function drawFace(
  c: Context,
  skin: Skin,
  mood: Mood,
  turn: number,
  { tongue, blinks }: Features,
): void {
  const skull = skullOf(skin, mood, turn);
  const dark = outlineOf(skin.body);
  fill(c, skull, shade(skin.body));
  inside(c, skull, () => {
    fill(c, moved(skull, -1, -8), skin.body);
    glow(c, -4, 0, 58, `${tint(skin.body, 0.42)}cc`);
    fill(c, moved(ellipse(0, -60, 30, 18), 0, 0, turn), skin.body);
  });
  at(c, 0, 0, 1, turn, () => {
    fill(c, star(2, 10, 7, 0, -50), skin.mark);
    bothSides(c, () => {
      oval(c, mood === "gulping" ? 48 : 45, 15, 9, 6.5, mood === "sour" ? "#e4f25a" : "#ff9aa0");
      oval(c, 8, 12, 2.6, 3.4, dark, 0.4);
    });
    skin.hat?.(c);
    if (skin.habit && isCalm(mood)) drawCalmMouth(c, skin.habit, dark);
    else drawMouth(c, mood, dark, tongue);
    const eyes = blinks ? "asleep" : mood;
    // An open eye stays upright, since it is lit from the top of the screen.
    const eyeTurn = SHUT_EYED.includes(eyes) ? 0 : -turn;
    for (const side of [-1, 1])
      at(c, side * EYE.x, EYE.y, 1, eyeTurn, () =>
        drawEye(c, skin, eyes, { radius: EYE.radius, pen: PEN, side }),
      );
  });
}

export function drawDizzyStar(c: Context, x: number, y: number, radius: number): void {
  toy(c, star(5, radius, radius / 2, x, y), "#ffd43b", { edge: 7, depth: 3 });
}

/** What floats beside a head: stars, a drop of sweat, or snores. */
export function drawMoodSigns(c: Context, skin: Skin, mood: Mood): void {
  if (mood === "dizzy") {
    drawDizzyStar(c, -66, -56, 15);
    drawDizzyStar(c, -6, -82, 17);
    drawDizzyStar(c, 64, -62, 13);
  } else if (mood === "worried") {
    toy(c, "M72-66Q88-42 72-39Q56-42 72-66Z", "#8fdcff", { edge: 6, depth: 4 });
  } else if (mood === "asleep") {
    const snores = "M58-66h16l-16 18h16M80-88h11l-11 12h11";
    line(c, snores, "#fff8e7", 10);
    line(c, snores, outlineOf(skin.body), 5);
  }
}

/** A whole head. If it is `joined` to a body behind it, its outline stops at the neck. */
export function drawHead(
  c: Context,
  skin: Skin,
  mood: Mood,
  turn = 0,
  gaze = turn + TURN / 4,
  joined = false,
): void {
  const drawEdge = (): void => drawHeadEdge(c, skin, mood, turn);
  if (joined) inside(c, moved("M-99 99V-99H-35V-40H35V-99H99V99Z", 0, 0, turn), drawEdge);
  else drawEdge();
  drawFace(c, skin, mood, turn, { tongue: mood === "cruising" ? 1 : 0, blinks: false });
  if (hasPupils(mood)) {
    for (const place of pupilPlaces(turn, gaze))
      at(c, ...place, 1, 0, () => drawPupil(c, pupilMood(skin, mood)));
    at(c, 0, 0, 1, turn, () => drawLids(c, skin));
  }
  drawMoodSigns(c, skin, mood);
}
