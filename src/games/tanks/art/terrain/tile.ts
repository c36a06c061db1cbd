import { at, type Context, variation } from "../../../../render/brush.ts";
import { TURN } from "../../../../render/paint.ts";
import { SIDES } from "../kit/forms.ts";

export const TILE_HEIGHT = 1040;
/** How far scenery may reach into the field. */
export const VERGE = 26;

export type Side = (typeof SIDES)[number];

/** The width of a tile, in the field's units. The field lies between 0 and `fieldWidth`. */
export interface Plot {
  readonly fieldWidth: number;
  readonly left: number;
  readonly right: number;
}

/** Scenery has no outline, so it is never taken for something that can be hit. */
export interface Prop {
  /** Half its width. */
  readonly reach: number;
  /** Where a light comes on at night. */
  readonly lamp?: readonly [x: number, y: number];
  draw(c: Context, vary: () => number): void;
}

export interface Placed {
  readonly prop: Prop;
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface Terrain {
  /** What every colour is multiplied by at night. */
  readonly dusk: string;
  drawGround(c: Context, plot: Plot): void;
  scenery(plot: Plot): Placed[];
}

/** `out` is measured outwards from the field's edge. */
export type Spot = readonly [prop: Prop, side: Side, out: number, y: number, scale?: number];

export function outFrom({ fieldWidth }: Plot, side: Side, out: number): number {
  return side < 0 ? -out : fieldWidth + out;
}

/** From -1 to 1, and the same at the top of the tile as at its foot. */
export function sway(y: number, turns: number, phase: number): number {
  return Math.sin((y / TILE_HEIGHT) * TURN * turns + phase);
}

/** All that lies beyond a line down one side. It overhangs the tile, so that it can be moved a little. */
export function bank(plot: Plot, side: Side, outAt: (y: number) => number): Path2D {
  const path = new Path2D();
  const far = side < 0 ? plot.left - 40 : plot.right + 40;
  path.moveTo(far, -80);
  for (let y = -80; y <= TILE_HEIGHT + 80; y += 8) path.lineTo(outFrom(plot, side, outAt(y)), y);
  path.lineTo(far, TILE_HEIGHT + 80);
  return path;
}

/** A prop that would reach past the verge is moved out to it. */
export function place(plot: Plot, spots: readonly Spot[]): Placed[] {
  return spots.map(([prop, side, out, y, scale = 1]) => {
    const x = outFrom(plot, side, Math.max(out, prop.reach * scale - VERGE));
    return { prop, x, y, scale };
  });
}

function isClear(one: Placed, other: Placed): boolean {
  const down = Math.abs(one.y - other.y) % TILE_HEIGHT;
  const room = one.prop.reach * one.scale + other.prop.reach * other.scale;
  return Math.hypot(one.x - other.x, Math.min(down, TILE_HEIGHT - down)) > room;
}

interface Wilds {
  readonly props: readonly Prop[];
  readonly rows: number;
  /** How far out they begin. */
  readonly from: number;
  /** How far out a cliff or a channel runs, on which nothing stands. */
  readonly avoid?: number;
}

/** The landmarks, and props between them on a loose grid. A wider tile keeps the places of a narrower. */
export function amidWilds(plot: Plot, landmarks: readonly Placed[], wilds: Wilds): Placed[] {
  const { props, rows, from, avoid = Infinity } = wilds;
  const gap = TILE_HEIGHT / rows;
  const spots: Spot[] = [];
  for (const side of SIDES) {
    const depth = side < 0 ? -plot.left : plot.right - plot.fieldWidth;
    for (let column = 0; from + (column - 1) * gap < depth; column++) {
      for (let row = 0; row < rows; row++) {
        const vary = variation(column * 997 + row * 31 + side + 2);
        const prop = props[Math.floor(vary() * props.length)];
        const y = (row + (column % 2) / 2 + vary() * 0.45) * gap;
        const out = from + (column + vary() * 0.5) * gap;
        if (prop && Math.abs(out - avoid) > prop.reach + 34)
          spots.push([prop, side, out, y, 0.85 + vary() * 0.4]);
      }
    }
  }
  const between = place(plot, spots).filter((wild) => landmarks.every((mark) => isClear(wild, mark)));
  return [...landmarks, ...between];
}

/** The most that a prop, or its light, reaches up or down. */
const OVERHANG = 150;

/** Visits each prop from the back to the front, and again where it runs off one end of the tile onto the other. */
export function eachProp(
  c: Context,
  { left, right }: Plot,
  scenery: readonly Placed[],
  draw: (prop: Prop, vary: () => number) => void,
): void {
  const copies = scenery
    .filter(({ prop, x, scale }) => x + prop.reach * scale > left && x - prop.reach * scale < right)
    .flatMap((placed) => [-1, 0, 1].map((tile) => ({ placed, y: placed.y + tile * TILE_HEIGHT })))
    .filter(({ y }) => y > -OVERHANG && y < TILE_HEIGHT + OVERHANG)
    .sort((a, b) => a.y - b.y);
  for (const { placed, y } of copies)
    at(c, placed.x, y, placed.scale, 0, () => draw(placed.prop, variation(Math.round(placed.y * 7))));
}
