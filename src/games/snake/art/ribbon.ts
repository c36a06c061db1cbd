import { type Context, fill, line } from "../../../render/brush.ts";
import { outlineOf, SHADOW, shade } from "../../../render/color.ts";
import { mix, TURN } from "../../../render/paint.ts";
import { moved, union } from "../../../render/shapes.ts";
import type { Point } from "../rules/grid.ts";
import { markOf, type Skin } from "./skins.ts";

// A snake's body. Sizes are in cells, and a distance is measured along the body from the head.

export const GIRTH = 0.395;
/** The tail narrows over this distance, unless the snake is short. */
export const TAPER = 3.2;
/** How far the tail's tip lies beyond the middle of its cell. */
export const TIP = 0.25;
const STOPS_PER_CELL = 10;

/** A place on the middle line, and the direction there towards the head, in radians. */
export type Station = readonly [x: number, y: number, heading: number];

/** The line that a body follows. */
export interface Course {
  /** The distance of the tail's tip. */
  readonly length: number;
  station(distance: number): Station;
  /** Half the body's width. */
  girth(distance: number): number;
}

export interface Ribbon extends Course {
  /** The stretch that is drawn. */
  readonly from: number;
  readonly to: number;
  /** Distances from one end of the stretch to the other, close enough to draw curves through. */
  readonly stops: readonly number[];
  /** `across` goes from -1 at one side to 1 at the other, which is the lower if the head is to the right. */
  place(distance: number, across: number): Point;
  outline(inset: number): Path2D;
}

export function taperedGirth(distance: number, length: number): number {
  return GIRTH - 0.28 * Math.max(0, 1 - (length - distance) / Math.min(TAPER, length * 0.55)) ** 1.8;
}

/** What a swallowed fruit adds to the girth, this far from its middle. It is 0 from half a cell on. */
export function swelling(offset: number): number {
  return Math.max(0, Math.sqrt(Math.max(0, 0.33 - 0.86 * offset ** 2)) - GIRTH);
}

export function trace(points: readonly Point[], path: Path2D = new Path2D()): Path2D {
  for (const [index, [x, y]] of points.entries()) {
    if (index === 0) path.moveTo(x, y);
    else path.lineTo(x, y);
  }
  return path;
}

/** A cut across a body: its middle, the unit vector to one side, and half its width. */
interface Section {
  readonly x: number;
  readonly y: number;
  readonly sideX: number;
  readonly sideY: number;
  readonly girth: number;
}

function sectionAt(course: Course, distance: number): Section {
  const [x, y, heading] = course.station(distance);
  return { x, y, sideX: -Math.sin(heading), sideY: Math.cos(heading), girth: course.girth(distance) };
}

function placeOn({ x, y, sideX, sideY, girth }: Section, across: number, inset = 0): Point {
  const reach = (girth - inset) * across;
  return [x + sideX * reach, y + sideY * reach];
}

/** A stretch of a course. It is cut square, except at the tail's tip. */
export function ribbonAlong(course: Course, from: number, to: number): Ribbon {
  const count = Math.max(1, Math.ceil((to - from) * STOPS_PER_CELL));
  const stops = Array.from({ length: count + 1 }, (_, stop) => mix(from, to, stop / count));

  // A tail in a bend is outlined several times on every frame.
  const sections = stops.map((distance) => sectionAt(course, distance));
  const place = (distance: number, across: number): Point => placeOn(sectionAt(course, distance), across);

  function outline(inset: number): Path2D {
    const path = trace(sections.map((section) => placeOn(section, 1, inset)));
    if (to >= course.length) {
      const [x, y, heading] = course.station(to);
      path.arc(x, y, course.girth(to) - inset, heading + TURN / 4, heading - TURN / 4);
    }
    for (const section of sections.toReversed()) path.lineTo(...placeOn(section, -1, inset));
    path.closePath();
    return path;
  }

  return { ...course, from, to, stops, place, outline };
}

/** A whole body along a line of two or more points, head first. */
export function createRibbon(points: readonly Point[]): Ribbon {
  const point = (index: number): Point => points[index] ?? [0, 0];
  const distances = [0];
  const distanceOf = (index: number): number => distances[index] ?? 0;
  for (let index = 1; index < points.length; index++) {
    const [[x1, y1], [x2, y2]] = [point(index - 1), point(index)];
    distances.push(distanceOf(index - 1) + Math.hypot(x2 - x1, y2 - y1));
  }
  const length = distanceOf(points.length - 1);
  // Each look-up starts where the last ended, so a walk down the body takes linear time.
  let link = 0;

  function centre(distance: number): Point {
    while (link > 0 && distanceOf(link) > distance) link -= 1;
    while (link < points.length - 2 && distanceOf(link + 1) < distance) link += 1;
    const share = (distance - distanceOf(link)) / (distanceOf(link + 1) - distanceOf(link) || 1);
    const [[x1, y1], [x2, y2]] = [point(link), point(link + 1)];
    return [mix(x1, x2, share), mix(y1, y2, share)];
  }

  function station(distance: number): Station {
    const [[x1, y1], [x2, y2]] = [centre(distance + 0.08), centre(distance - 0.08)];
    return [...centre(distance), Math.atan2(y2 - y1, x2 - x1)];
  }

  const girth = (distance: number): number => taperedGirth(distance, length);
  return ribbonAlong({ length, station, girth }, 0, length);
}

/** The motif, from neck to tail. `shift` moves it across the body. Near the tip it dwindles, so none pops up as a snake grows. */
export function drawPattern(
  c: Context,
  ribbon: Ribbon,
  skin: Skin,
  spacing = 0.9,
  shift = (across: number): number => across,
): void {
  const { from, to, length } = ribbon;
  for (
    let middle = 1 + spacing * Math.max(0, Math.ceil((from - 1.3) / spacing));
    middle < to + 0.3;
    middle += spacing
  ) {
    const size = Math.min(1, (length - TIP - middle) / 0.6);
    if (size <= 0) break;
    const place = ([along, across]: readonly [number, number]): Point =>
      ribbon.place(Math.min(to, Math.max(from, middle + along * size)), shift(across));
    const pattern = new Path2D();
    for (const corners of skin.motif) trace(corners.map(place), pattern);
    fill(c, pattern, markOf(skin, Math.round((middle - 1) / spacing)));
  }
}

export function drawShadow(c: Context, body: Path2D): void {
  fill(c, moved(body, 0.04, 0.22), SHADOW);
}

/** The outline, and the colour inside it. A wider body is quicker to fill than a line is to stroke. */
export function drawCoat(c: Context, ribbon: Ribbon, body: Path2D, skin: Skin, edge = 0.0575): void {
  fill(c, ribbon.outline(-edge), outlineOf(skin.body));
  fill(c, body, skin.body);
}

/** The part of a body that is in shade. It is filled by the even-odd rule. */
export function undersideOf(ribbon: Ribbon, body: Path2D): Path2D {
  return union(body, moved(ribbon.outline(0.07), -0.02, -0.066));
}

export function drawUnderside(c: Context, underside: Path2D, skin: Skin): void {
  fill(c, underside, `${shade(skin.body, 0.85)}4d`, "evenodd");
}

export function drawGloss(c: Context, ribbon: Ribbon, dash: number[] = []): void {
  const end = Math.min(ribbon.to, ribbon.length - 0.7);
  if (end <= ribbon.from) return;
  const shine = [...ribbon.stops.filter((distance) => distance < end), end].map((distance): Point => {
    const [x, y] = ribbon.station(distance);
    const girth = ribbon.girth(distance);
    return [x - girth * 0.45, y - girth * 0.62];
  });
  line(c, trace(shine), "#ffffff66", 0.06, dash);
}

/** A body seen from above, with its motif every `spacing` cells. */
export function drawRibbon(c: Context, ribbon: Ribbon, skin: Skin, spacing?: number): void {
  const body = ribbon.outline(0);
  drawShadow(c, body);
  drawCoat(c, ribbon, body, skin);
  drawPattern(c, ribbon, skin, spacing);
  drawUnderside(c, undersideOf(ribbon, body), skin);
  drawGloss(c, ribbon);
}
