import { type Direction, OPPOSITE, VECTORS } from "../../../../engine/direction.ts";
import { fill } from "../../../../render/brush.ts";
import { cachedSprite, type SpriteDesign } from "../../../../render/sprite-cache.ts";
import type { Surface } from "../../../../render/surface.ts";
import { type Course, drawRibbon, GIRTH, ribbonAlong, swelling, taperedGirth } from "../../art/ribbon.ts";
import { throughCell } from "../../art/rounded-route.ts";
import { periodOf, type Skin } from "../../art/skins.ts";
import type { Link } from "../links.ts";
import { rimOf } from "./sprites.ts";

// The pictures of the ribbon that a body is put together from. Distances are in cells, from the head.

/** A bend has a sprite for this many places of the motif, or in a crowd for fewer. */
export const PHASES = 24;
export const CROWD_PHASES = 6;
/** The most cells that one window on a straight sprite covers. */
export const LONGEST_STRETCH = 6;
/** Stands for a body that is far from both of its ends. Every skin's period divides the distance. */
export const MIDRIFF = { distance: 20, length: 100 } as const;
/** The length of a stiff tail, which a snake in a crowd has. */
export const STUB = 1.05;
/** How far from its root the middle of its sprite is. */
export const STUB_MIDDLE = 0.45;

/** A body's shape in one cell. */
export type Passage = Pick<Link, "front" | "back" | "bulges">;

export interface Stretch {
  /** The distance of the tail's tip. */
  readonly length: number;
  /** What shows. An end that is cut square lies under a head, or over a stiff tail. */
  readonly from: number;
  readonly to: number;
}

/** The way through a cell about the origin, whose middle is at the distance `middle`. */
export function courseThrough({ front, back, bulges }: Passage, middle: number, length: number): Course {
  const [toFront, toBack] = [VECTORS[front], VECTORS[back]];
  const bends = front !== OPPOSITE[back];
  const digested = bulges ? Math.min(1, Math.max(0, (length - middle - 0.8) / 2.5)) : 0;
  const swell = (distance: number): number => digested * swelling(distance - middle) * (bends ? 0.62 : 1);
  return {
    length,
    girth: (distance) => taperedGirth(distance, length) + swell(distance),
    station(distance) {
      const [x, y, heading] = throughCell(toFront, toBack, distance - middle);
      // A bend has no room on its inside, so it swells outwards.
      const out = bends ? 2 * swell(distance) : 0;
      return [
        x + (x - (toFront[0] + toBack[0]) / 2) * out,
        y + (y - (toFront[1] + toBack[1]) / 2) * out,
        heading,
      ];
    },
  };
}

function paintCourse({ context, look }: Surface, skin: Skin, course: Course, from: number, to: number): void {
  const ribbon = ribbonAlong(course, from, Math.min(to, course.length));
  const rim = rimOf(look);
  if (rim) fill(context, ribbon.outline(-0.105), rim);
  drawRibbon(context, ribbon, skin, 1);
}

/** A straight part of a body of this `length`, with the distance `centre` in the middle. */
export function straightSprite(
  surface: Surface,
  skin: Skin,
  front: Direction,
  length: number,
  centre: number,
): ImageBitmap {
  const reach = LONGEST_STRETCH / 2 + 1;
  return cachedSprite(surface, `${skin.id} ${front} ${length} ${centre}`, () => ({
    reach: VECTORS[front][0] === 0 ? { x: 0.55, y: reach } : { x: reach, y: 0.7 },
    paint(blank) {
      const course = courseThrough({ front, back: OPPOSITE[front], bulges: false }, centre, length);
      paintCourse(blank, skin, course, centre - reach, centre + reach);
    },
  }));
}

export function cellDesign(
  skin: Skin,
  link: Passage,
  middle: number,
  { length, from, to }: Stretch,
): SpriteDesign {
  const course = courseThrough(link, middle, length);
  return {
    reach: link.bulges ? { x: 0.72, y: 0.85 } : { x: 0.52, y: 0.65 },
    paint: (blank) =>
      paintCourse(blank, skin, course, Math.max(from, middle - 0.8), Math.min(to, middle + 0.8)),
  };
}

/** A bend or a bulge, away from both ends. */
export function midriffSprite(
  surface: Surface,
  skin: Skin,
  passage: Passage,
  middle: number,
  phases: number,
): ImageBitmap {
  const { front, back, bulges } = passage;
  const phase = Math.round((MIDRIFF.distance + middle) * phases) % (phases * periodOf(skin));
  return cachedSprite(surface, `${skin.id} ${front} ${back} ${bulges} ${phase}/${phases}`, () =>
    cellDesign(skin, passage, MIDRIFF.distance + phase / phases, {
      length: MIDRIFF.length,
      from: 0,
      to: Infinity,
    }),
  );
}

/** A stiff tail, with its middle at the origin. Its root is round, so that it joins a body at any angle. */
export function stubSprite(surface: Surface, skin: Skin, heading: number): ImageBitmap {
  const course: Course = {
    length: STUB,
    station: (distance) => [
      Math.cos(heading) * (STUB_MIDDLE - distance),
      Math.sin(heading) * (STUB_MIDDLE - distance),
      heading,
    ],
    girth: (distance) =>
      distance < 0 ? Math.sqrt(GIRTH ** 2 - distance ** 2) : GIRTH - 0.27 * (distance / STUB) ** 1.7,
  };
  return cachedSprite(surface, `stub ${skin.id} ${heading}`, () => ({
    reach: { x: 0.52 + 0.35 * Math.abs(Math.cos(heading)), y: 0.66 + 0.4 * Math.abs(Math.sin(heading)) },
    paint: (blank) => paintCourse(blank, { ...skin, motif: [] }, course, -0.3, STUB),
  }));
}
