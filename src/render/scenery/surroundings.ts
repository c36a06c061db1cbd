import { box, type Context, fill, inside, line, variation } from "../brush.ts";
import { blend, shade, tint } from "../color.ts";
import { roundRect } from "../shapes.ts";
import type { World } from "../worlds.ts";
import { lit, type Prop, type PropName, plant } from "./props.ts";
import { drawTray } from "./tray.ts";

/** Where things are on the play screen, in CSS pixels. */
export interface PlayPlaces {
  readonly screen: DOMRect;
  /** The screen, and what comes into view as a result slides the field aside. */
  readonly land: DOMRect;
  readonly field: DOMRect;
  /** The width of the tray around the field. */
  readonly rim: number;
  /** The D-pad, which stands on a patio. */
  readonly patio: DOMRect | undefined;
  /** What scenery keeps clear of, so that it stays easy to read. */
  readonly labels: readonly DOMRect[];
  /** Where the HUD ends, if it lies along the top. */
  readonly hedge: number | undefined;
}

const BY_DAY: readonly PropName[] = ["floweringBush", "tree", "bush", "blossom", "floweringBush", "fence"];
const BY_NIGHT: readonly PropName[] = ["bush", "lantern", "tree", "bush", "tree"];

function grown({ x, y, width, height }: DOMRect, by: number): DOMRect {
  return new DOMRect(x - by, y - by, width + 2 * by, height + 2 * by);
}

function contains({ left, right, top, bottom }: DOMRect, x: number, y: number): boolean {
  return x > left && x < right && y > top && y < bottom;
}

/** A place in each square of a staggered grid. Each has its own variation, so a larger picture keeps the places of a smaller. */
function gridOver({ width, height }: DOMRect, gap: number): { x: number; y: number; vary: () => number }[] {
  const places = [];
  for (let row = 0; row * gap < height + gap; row++) {
    for (let column = (row % 2) * -0.5; column * gap < width; column++) {
      const vary = variation(Math.round(gap + row * 997 + column * 2));
      places.push({ x: (column + 0.2 + vary() * 0.6) * gap, y: (row + vary() * 0.5) * gap, vary });
    }
  }
  return places;
}

function scatter(
  names: readonly PropName[],
  land: DOMRect,
  gap: number,
  scale: number,
  taken: readonly DOMRect[],
): Prop[] {
  return gridOver(land, gap).flatMap(({ x, y, vary }): Prop[] => {
    const name = names[Math.floor(vary() * names.length)];
    const isFree = !taken.some((area) => contains(area, x, y - 24 * scale));
    return name && isFree ? [[name, x, y, scale * (0.85 + vary() * 0.3)]] : [];
  });
}

function drawPatches(c: Context, land: DOMRect, scale: number, world: World): void {
  const patch = tint(world.land, world.night ? 0.03 : 0.09);
  for (const { x, y, vary } of gridOver(land, 150 * scale)) {
    for (const step of [0, scale])
      box(c, x - 40 - step * 30, y + step * 22, (70 + vary() * 50) * scale, 30 * scale, 30, patch);
  }
}

function drawPatio(c: Context, area: DOMRect, world: World): void {
  const { x, y, width, height, right, bottom } = area;
  const shape = roundRect(x, y, width, height, 44);
  line(c, shape, shade(world.land, 0.22), 10);
  fill(c, shape, lit(world, "#5f3a2a"));
  inside(c, shape, () => {
    for (let row = 0; y + row * 28 < bottom; row++) {
      for (let column = -1; x + column * 44 < right; column++) {
        const color = lit(world, (column * 2 + row) % 3 ? "#7d4e35" : "#87563a");
        box(c, x + column * 44 + (row % 2) * 22, y + row * 28, 41, 25, 8, color);
      }
    }
  });
}

/** A dark hedge along the top, which sets off an upright phone's score. */
function drawHedge(c: Context, width: number, bottom: number, world: World): void {
  const props: Prop[] = [];
  for (let y = bottom, row = 0; y > -10; y -= 46, row++)
    for (let x = row % 2 ? 60 : 10; x < width + 50; x += 98) props.push(["bush", x, y, 1.35]);
  const leaves = world.night ? blend(world.leaves, world.land, 0.6) : "#176a44";
  box(c, 0, 0, width, bottom, 0, shade(leaves, 0.3));
  plant(c, { ...world, leaves, night: true }, props);
}

/** The garden around a playfield. None of it lies on the field. */
export function drawSurroundings(c: Context, places: PlayPlaces, world: World): void {
  const { screen, land, field, rim, labels, hedge } = places;
  const scale = Math.min(1.4, Math.max(0.66, Math.min(screen.width, screen.height) / 560));
  const patio = places.patio && grown(places.patio, 14);
  const taken = [
    field,
    ...(patio ? [patio] : []),
    ...labels,
    ...(hedge ? [new DOMRect(0, 0, screen.width, hedge)] : []),
  ];
  const litter: PropName[] = world.night ? ["firefly", "firefly", "tuft"] : ["flower", "tuft", "tuft"];

  drawPatches(c, land, scale, world);
  plant(c, world, scatter(litter, land, 66 * scale, scale, taken));
  if (patio) drawPatio(c, patio, world);
  if (hedge) drawHedge(c, screen.width, Math.min(field.top, hedge + 24), world);
  // A tree is tall, so it keeps further from what is above it.
  const crowded = taken.map((area) => {
    const { x, y, width, height } = grown(area, (area === field ? 14 : 30) * scale);
    return new DOMRect(x, y, width, height + 40 * scale);
  });
  plant(c, world, scatter(world.night ? BY_NIGHT : BY_DAY, land, 92 * scale, scale * 1.1, crowded));
  drawTray(c, field, rim, world.tray);
  plant(c, world, [
    ["ivy", field.left + field.width * 0.14, field.bottom + rim * 1.7, rim / 13],
    ["ivy", field.left + field.width * 0.84, field.bottom + rim * 1.7, rim / 15],
  ]);
}
