import type { Point } from "../rules/grid.ts";
import { LEVEL_COUNT, LEVELS_PER_WORLD, worldOfLevel } from "../rules/journey/plan.ts";

// The Journey's trail. Across the map it sways from -1 to 1. Down the map it is in CSS pixels from the top of a world.

export const WORLD_HEIGHT = 1020;
/** The trail sways this share of the map's width to each side, but no more than these pixels. */
export const SWAY = { share: 0.3, most: 190 } as const;

const FIRST_STOP = 74;
const BETWEEN_STOPS = 88;
/** Each stop is well to one side of the last, which leaves room above it for its stars or the mascot. */
const SWAYS = [-0.6, 0.25, 0.98, 0.15, -0.9, -0.1, 0.92, 0.1, -0.88, 0.1];
/** The trail's points are about this many pixels apart. */
const SPACING = 13;
const FINE_STEPS = 160;

/** Where a level's stop is, seen from a world. Every second world is a mirror image. */
export function stopOf(level: number, seenFrom = worldOfLevel(level)): Point {
  const [world, index] = [worldOfLevel(level), (level - 1) % LEVELS_PER_WORLD];
  const sway = (SWAYS[index] ?? 0) * (world % 2 ? -1 : 1);
  return [sway, (seenFrom - world + 1) * WORLD_HEIGHT - FIRST_STOP - index * BETWEEN_STOPS];
}

/** How the trail passes through a stop: straight up in a bend, and nearly level between two bends. */
function headingAt(level: number): Point {
  const swayOf = (other: number): number => stopOf(Math.min(LEVEL_COUNT, Math.max(1, other)))[0];
  const [before, here, after] = [swayOf(level - 1), swayOf(level), swayOf(level + 1)];
  if (level % LEVELS_PER_WORLD < 2) return [(after - before) / 6, -36];
  return (here - before) * (after - here) < 0 ? [0, -60] : [(after - before) / 4.5, -15];
}

/** A cubic Bézier curve, at `t` of the way from `a` to `d`. */
function curved(a: number, b: number, c: number, d: number, t: number): number {
  const rest = 1 - t;
  return rest ** 3 * a + 3 * rest * t * (rest * b + t * c) + t ** 3 * d;
}

/** Evenly spaced points from a level's stop towards the next. */
function stretchFrom(level: number, world: number, reach: number): Point[] {
  const [[x1, y1], [x2, y2]] = [stopOf(level, world), stopOf(level + 1, world)];
  const [[dx1, dy1], [dx2, dy2]] = [headingAt(level), headingAt(level + 1)];
  const points: Point[] = [];
  for (let step = 0; step <= FINE_STEPS; step++) {
    const t = step / FINE_STEPS;
    const [x, y] = [reach * curved(x1, x1 + dx1, x2 - dx2, x2, t), curved(y1, y1 + dy1, y2 - dy2, y2, t)];
    const last = points.at(-1);
    if (!last || Math.hypot(x - last[0], y - last[1]) >= SPACING) points.push([x, y]);
  }
  return points;
}

/** The trail through a world, from the last stop before it to the first after it. It sways `reach` pixels each way. */
export function trailOf(world: number, reach: number): Point[] {
  const first = Math.max(1, world * LEVELS_PER_WORLD);
  const last = Math.min(LEVEL_COUNT, (world + 1) * LEVELS_PER_WORLD + 1);
  return Array.from({ length: last - first }, (_, index) => stretchFrom(first + index, world, reach)).flat();
}

/** As SVG path data. */
export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}
