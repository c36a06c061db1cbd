import { box, type Context, fill, inside, line } from "../brush.ts";
import { blend, shade, tint } from "../color.ts";
import { roundRect } from "../shapes.ts";
import { chipOf } from "../world-themes.ts";
import type { World, WorldName } from "../worlds.ts";
import { lit } from "./prop-parts.ts";
import { type Prop, plant } from "./props.ts";
import { drawPatches, scatter, sceneryOf } from "./scatter.ts";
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

const PAVING: Readonly<Record<WorldName, string>> = {
  garden: "#7d4e35",
  pond: "#96683f",
  desert: "#b4593a",
  glacier: "#5a8fd0",
  cavern: "#4a3d80",
  volcano: "#5c3d4e",
};

function grown({ x, y, width, height }: DOMRect, by: number): DOMRect {
  return new DOMRect(x - by, y - by, width + 2 * by, height + 2 * by);
}

function clearOf(areas: readonly DOMRect[]): (x: number, y: number) => boolean {
  return (x, y) =>
    !areas.some(({ left, right, top, bottom }) => x > left && x < right && y > top && y < bottom);
}

function drawPatio(c: Context, area: DOMRect, world: World): void {
  const { x, y, width, height, right, bottom } = area;
  const shape = roundRect(x, y, width, height, 44);
  const paving = PAVING[world.name];
  line(c, shape, shade(world.land, 0.22), 10);
  fill(c, shape, lit(world, blend(paving, "#1c0f16", 0.3)));
  inside(c, shape, () => {
    for (let row = 0; y + row * 28 < bottom; row++) {
      for (let column = -1; x + column * 44 < right; column++) {
        const color = lit(world, (column * 2 + row) % 3 ? paving : tint(paving, 0.06));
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

/** Elsewhere, the world's own scenery in deep shade does the same. */
function drawShadedBank(c: Context, width: number, bottom: number, world: World): void {
  const bank = roundRect(0, 0, width, bottom);
  const { tall } = sceneryOf(world);
  inside(c, bank, () =>
    plant(
      c,
      world,
      scatter(tall, new DOMRect(0, 0, width, bottom), 74, 0.75, () => true),
    ),
  );
  fill(c, bank, `${blend(chipOf(world), world.land, 0.25)}d0`);
}

/** The world around a playfield. None of it lies on the field. */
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
  const { tall, litter } = sceneryOf(world);
  const isGarden = world.name === "garden";

  drawPatches(c, land, scale, world);
  plant(c, world, scatter(litter, land, 66 * scale, scale, clearOf(taken)));
  if (patio) drawPatio(c, patio, world);
  if (hedge) (isGarden ? drawHedge : drawShadedBank)(c, screen.width, Math.min(field.top, hedge + 24), world);
  // A tree is tall, so it keeps further from what is above it.
  const crowded = taken.map((area) => {
    const { x, y, width, height } = grown(area, (area === field ? 14 : 30) * scale);
    return new DOMRect(x, y, width, height + 40 * scale);
  });
  plant(c, world, scatter(tall, land, 92 * scale, scale * 1.1, clearOf(crowded)));
  drawTray(c, field, rim, world);
  if (!isGarden) return;
  plant(c, world, [
    ["ivy", field.left + field.width * 0.14, field.bottom + rim * 1.7, rim / 13],
    ["ivy", field.left + field.width * 0.84, field.bottom + rim * 1.7, rim / 15],
  ]);
}
