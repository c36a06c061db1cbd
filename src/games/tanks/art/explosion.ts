import { at, type Context, fill, line, variation } from "../../../render/brush.ts";
import { mix } from "../../../render/paint.ts";
import { around, cog, disc, type Form, oval, poly, radial, SIDES } from "./kit/forms.ts";
import { alpha, type Palette } from "./kit/palette.ts";
import type { Drawing, Piece } from "./kit/piece.ts";
import { slab } from "./kit/shading.ts";

type Puff = readonly [x: number, y: number, radius: number];
/** From the underside to the lit top. */
type Tones = readonly [under: string, body: string, top?: string];

const fire = (m: Palette): Tones => [m.brick.base, m.amber.base, m.brass.base];
const core = (m: Palette): Tones => [m.duck.base, m.brass.shine, m.cream.light];
const smoke = (m: Palette): Tones => [m.smoke.wall, m.smoke.base];

function cloud(c: Context, puffs: readonly Puff[], [under, body, top]: Tones): void {
  for (const [x, y, r] of puffs) fill(c, disc(x, y, r), under);
  for (const [x, y, r] of puffs) fill(c, disc(x, y - r * 0.16, r * 0.86), body);
  if (top) for (const [x, y, r] of puffs) fill(c, oval(x - r * 0.1, y - r * 0.36, r * 0.62, r * 0.52), top);
}

/** Gives each puff a smaller one on either side. */
function billow(puffs: readonly Puff[]): Puff[] {
  return puffs.flatMap(([x, y, r], index): Puff[] => [
    [x, y, r],
    ...SIDES.map(
      (side): Puff => [
        x + side * r * (index % 2 ? 0.85 : 0.7),
        y + r * (0.3 + side * 0.1),
        r * (0.62 + side * 0.08),
      ],
    ),
  ]);
}

function ringOf(count: number, distance: number, radius: number, seed: number): Puff[] {
  const vary = variation(seed);
  const puff = (x: number, y: number): Puff => [
    x * mix(0.88, 1.1, vary()),
    y * mix(0.88, 1.1, vary()),
    radius * mix(0.75, 1.2, vary()),
  ];
  return around(count, distance, puff, seed);
}

/** A star with uneven points. */
export function flash(tips: number, outer: number, inner: number, seed: number): Form {
  const vary = variation(seed);
  const radii = Array.from({ length: 2 * tips }, (_, corner) =>
    corner % 2 ? inner : outer * mix(0.62, 1.05, vary()),
  );
  return radial(0, 0, radii, 1, seed);
}

export function looseCog(c: Context, m: Palette): void {
  slab(c, cog(0, 0, 6, 7, 4.8), m.brass, 1.3);
  fill(c, disc(0, 0, 1.8), m.brass.edge);
}

function shard(c: Context, m: Palette): void {
  slab(c, poly(1.5, [-5, -4], [6, -2], [-1, 6]), m.violet, 1.3);
}

function spring(c: Context, m: Palette): void {
  const coil = "M-4-7l8 2.5-8 3 8 2.5-8 3 8 2.5";
  line(c, coil, m.steel.edge, 3.4);
  line(c, coil, m.steel.light, 1.6);
}

function scrap(c: Context, m: Palette, distance: number, size: number): void {
  const bits = [looseCog, shard, spring];
  const bit = (x: number, y: number, angle: number, index: number): void => {
    const flown = index % 2 ? 1 : 0.88;
    at(c, x * flown, y * flown, size, angle + distance / 14, () => bits[index % bits.length]?.(c, m));
  };
  around(6, distance, bit, 0.5);
}

function frame(reach: number, draw: Drawing): Piece {
  return { reach: [reach, reach], draw };
}

/** An explosion at its height. */
export const FIREBALL: Piece = frame(61, (c, m) => {
  line(c, disc(0, 0, 47), alpha(m.white, 0.75), 3.5);
  fill(c, flash(9, 58, 26, 6), m.brick.base);
  cloud(c, billow(ringOf(7, 22, 13.5, 3)), fire(m));
  cloud(c, ringOf(6, 11, 12, 4), core(m));
  fill(c, disc(0, -1, 10), m.white);
  scrap(c, m, 49, 1);
});

export const EXPLOSION: readonly Piece[] = [
  frame(30, (c, m) => {
    line(c, flash(7, 26, 10, 2), m.amber.base, 5);
    fill(c, flash(7, 26, 10, 2), m.white);
  }),
  frame(52, (c, m) => {
    line(c, flash(9, 48, 22, 6), m.brick.base, 4);
    fill(c, flash(9, 48, 22, 6), m.amber.base);
    fill(c, flash(8, 34, 17, 9), m.brass.shine);
    cloud(c, ringOf(5, 7, 9, 2), [m.cream.light, m.white]);
  }),
  FIREBALL,
  frame(64, (c, m) => {
    line(c, disc(0, 0, 56), alpha(m.white, 0.45), 1.8);
    cloud(c, billow(ringOf(7, 29, 13, 3)), smoke(m));
    cloud(c, ringOf(6, 14, 13, 5), fire(m));
    cloud(c, ringOf(3, 5, 7, 4), core(m));
    scrap(c, m, 56, 1);
  }),
  frame(67, (c, m) => {
    cloud(c, billow(ringOf(6, 33, 11, 3)), smoke(m));
    cloud(c, billow([[0, -3, 7]]), fire(m));
    scrap(c, m, 60, 0.85);
  }),
  frame(67, (c, m) => {
    cloud(c, billow(ringOf(6, 40, 5.5, 3)), smoke(m));
    scrap(c, m, 62, 0.6);
  }),
];

export const PUFF: Piece = { reach: [14, 10], draw: (c, m) => cloud(c, billow([[0, -1, 8]]), smoke(m)) };

/** What reduced motion has in place of an explosion. */
export const SMOKE: Piece = frame(36, (c, m) => cloud(c, billow(ringOf(5, 14, 11, 3)), smoke(m)));
