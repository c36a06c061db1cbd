import type { Artwork } from "../../../render/artwork.ts";
import { at, box, type Context, dot, inside, line } from "../../../render/brush.ts";
import { blend, SHADOW, shade, tint } from "../../../render/color.ts";
import { lit } from "../../../render/scenery/prop-parts.ts";
import { type Prop, type PropName, plant } from "../../../render/scenery/props.ts";
import { drawPatches, scatter, sceneryOf } from "../../../render/scenery/scatter.ts";
import { moved } from "../../../render/shapes.ts";
import { WORLD_NAMES, type World, type WorldName } from "../../../render/worlds.ts";
import type { Point } from "../rules/grid.ts";
import { LEVELS_PER_WORLD } from "../rules/journey/plan.ts";
import { pathThrough, SWAY, stopOf, trailOf, WORLD_HEIGHT } from "./trail.ts";

/** The next world begins about this far below the top of a world's picture. */
const BORDER = 44;
const TRAIL_WIDTH = 38;

interface Region {
  readonly trail: string;
  /** The dots along it. */
  readonly marks: string;
  /** What stands, large, in the trail's bends. */
  readonly landmarks: readonly [PropName, PropName, PropName];
}

const REGIONS: Readonly<Record<WorldName, Region>> = {
  garden: { trail: "#fbe3a8", marks: "#d3a05a", landmarks: ["blossom", "cottage", "tree"] },
  pond: { trail: "#efb872", marks: "#8a4f30", landmarks: ["lotus", "reeds", "lotus"] },
  desert: { trail: "#fff0c8", marks: "#dc9a55", landmarks: ["cactus", "mesa", "cactus"] },
  glacier: { trail: "#fbfeff", marks: "#8db8ea", landmarks: ["pine", "snowman", "pine"] },
  cavern: { trail: "#8f7ec9", marks: "#c9f6ff", landmarks: ["crystal", "spire", "crystal"] },
  volcano: { trail: "#eba58f", marks: "#c2452a", landmarks: ["vent", "lavaPool", "vent"] },
};
/** The stops of a world that the landmarks stand across from. */
const BENDS = [3, 5, 7];

/** By night the trail keeps some of its light, so that it is still easy to follow. */
function moonlit(world: World, color: string): string {
  return blend(lit(world, color), color, 0.35);
}

function drawBoardwalk(c: Context, points: readonly Point[], world: World): void {
  const { trail, marks } = REGIONS.pond;
  const planks = points.map(([x, y], index) => {
    const [[x1, y1], [x2, y2]] = [points[index - 1] ?? [x, y], points[index + 1] ?? [x, y]];
    return { x, y, turn: Math.atan2(y2 - y1, x2 - x1) };
  });
  for (const { x, y, turn } of planks)
    at(c, x, y + 4, 1, turn, () => box(c, -8, -21, 16, 42, 3, lit(world, marks)));
  for (const { x, y, turn } of planks) {
    const color = moonlit(world, Math.round(x) % 3 ? trail : tint(trail, 0.25));
    at(c, x, y, 1, turn, () => box(c, -5.5, -21, 11, 42, 3, color));
  }
}

function drawTrail(c: Context, points: readonly Point[], world: World): void {
  if (world.name === "pond") {
    drawBoardwalk(c, points, world);
    return;
  }
  const { trail, marks } = REGIONS[world.name];
  const path = pathThrough(points);
  line(c, moved(path, 0, 4), SHADOW, TRAIL_WIDTH + 6);
  line(c, path, lit(world, blend(trail, shade(marks, 0.2), 0.55)), TRAIL_WIDTH + 2);
  line(c, moved(path, 0, 2), moonlit(world, trail), TRAIL_WIDTH - 3);
  for (const [x, y] of points) dot(c, x, y + 1, 2.3, lit(world, marks));
}

/** The next world's edge, with its own stretch of the trail, so that its picture goes on without a seam. */
function drawBorder(c: Context, width: number, points: readonly Point[], world: World, next: World): void {
  const waves = Math.ceil(width / 260) + 1;
  const edge = `M-40 ${BORDER}q65-26 130 0${"t130 0".repeat(2 * waves)}`;
  line(c, moved(edge, 0, 9), shade(world.land, 0.25), 12);
  line(c, moved(edge, 0, 2), blend(world.land, "#ffffff", 0.2), 10);
  inside(c, `${edge}V0H-40Z`, () => {
    box(c, 0, 0, width, 2 * BORDER, 0, next.land);
    line(c, edge, tint(next.land, next.night ? 0.12 : 0.3), 20);
    line(c, edge, shade(next.land, 0.4), 7);
  });
  inside(c, `M0 0H${width}V${BORDER}H0Z`, () => drawTrail(c, points, next));
  inside(c, `M0 ${BORDER}H${width}V${WORLD_HEIGHT}H0Z`, () => drawTrail(c, points, world));
  // A footbridge hides the place where one trail becomes the other.
  if (world.name !== "pond" && next.name !== "pond")
    drawBoardwalk(
      c,
      points.filter(([, y]) => y > 22 && y < BORDER + 34),
      world,
    );
}

/**
 * One world of the map, under its stops. Nothing but the trail reaches its top or its bottom.
 * The trail winds in the strip of it that `trailRoom` gives.
 */
export function mapOf(
  world: World,
  next: World | undefined,
  trailRoom: () => { left: number; width: number },
): Artwork {
  const index = WORLD_NAMES.indexOf(world.name);
  return (c, width) => {
    const room = trailRoom();
    const middle = room.left + room.width / 2;
    const reach = Math.min(SWAY.share * room.width, SWAY.most);
    const placed = ([sway, y]: Point): Point => [middle + sway * reach, y];
    const trail = trailOf(index, reach).map(([x, y]): Point => [middle + x, y]);
    const stop = (number: number): Point => stopOf(index * LEVELS_PER_WORLD + number);
    const landmarks = REGIONS[world.name].landmarks.map((name, place): Prop => {
      const [sway, y] = stop(BENDS[place] ?? 1);
      return [name, placed([-1.08 * sway, y])[0], y + 40, Math.min(1.25, reach / 112)];
    });
    const stops = Array.from({ length: LEVELS_PER_WORLD }, (_, number) => placed(stop(number + 1)));
    const clearBy =
      (gap: number) =>
      (x: number, y: number): boolean =>
        y > BORDER + gap + 16 &&
        y < WORLD_HEIGHT - 40 &&
        trail.every(([u, v]) => Math.hypot(u - x, v - y) > gap + 22) &&
        stops.every(([u, v]) => Math.hypot(u - x, v - 10 - y) > gap + 46) &&
        landmarks.every(([, u, v, size]) => Math.hypot(u - x, v - 34 * size - y) > gap + 44 * size);
    const land = new DOMRect(0, 0, width, WORLD_HEIGHT);
    const { tall, litter } = sceneryOf(world);
    const size = width > 700 ? 1 : 0.72;

    box(c, 0, 0, width, WORLD_HEIGHT, 0, world.land);
    at(c, 0, BORDER, 1, 0, () => drawPatches(c, new DOMRect(0, 0, width, WORLD_HEIGHT - 270), 0.8, world));
    plant(c, world, scatter(litter, land, 62, 0.8, clearBy(10)));
    if (next) drawBorder(c, width, trail, world, next);
    else drawTrail(c, trail, world);
    plant(c, world, [...landmarks, ...scatter(tall, land, 112 * size, size, clearBy(32 * size))]);
  };
}
