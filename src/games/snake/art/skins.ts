import { angles } from "../../../render/shapes.ts";
import type { BossName } from "../rules/journey/level.ts";
import { AERIAL, BOW, EARS, FEELERS, type Hat, HORNS, STAR_CLIP } from "./hats.ts";

/** A corner of a marking: along the body in cells, and across it from -1 to 1, so that it bends with the snake. */
type Corner = readonly [along: number, across: number];

/** The polygons that repeat down a snake's back. */
export type Motif = readonly (readonly Corner[])[];

export interface Skin {
  readonly body: string;
  readonly mark: string;
  readonly motif: Motif;
  readonly hat?: Hat;
}

function pinched(value: number): number {
  return Math.sign(value) * Math.abs(value) ** 1.5;
}

function spot(along: number, across: number, radius: number): Corner[] {
  return angles(18).map((angle) => [
    along + Math.cos(angle) * radius,
    across + Math.sin(angle) * radius * 2.55,
  ]);
}

function band(half: number): Corner[] {
  return [-1, 1].flatMap((side) => [-1, -0.5, 0, 0.5, 1].map((along): Corner => [along * half * side, side]));
}

export const SPROUT: Skin = {
  body: "#0fb3ae",
  mark: "#ffe14d",
  motif: [angles(20).map((angle) => [pinched(Math.cos(angle)) * 0.3, pinched(Math.sin(angle)) * 0.6])],
};

export const CORAL: Skin = { body: "#f2493f", mark: "#fff1d0", motif: [band(0.18)] };

export const BLUEBELL: Skin = {
  body: "#4a86f7",
  mark: "#e6f3ff",
  motif: [spot(0, -0.28, 0.15), spot(0.44, 0.34, 0.11)],
};

/** Sprout's mirror image has its colours the other way round. */
export const SPROUT_IMAGE: Skin = { ...SPROUT, body: "#ffc933", mark: SPROUT.body };

function stripe(along: number, side: number): Corner[] {
  return [
    [along - 0.14, side],
    [along + 0.14, side],
    [along + 0.04, -0.3 * side],
  ];
}

function scale(along: number): Corner[] {
  return [
    [along - 0.16, -0.48],
    [along - 0.08, 0],
    [along - 0.16, 0.48],
    [along + 0.26, 0],
  ];
}

const STAR = angles(10).map((angle, index): Corner => {
  const reach = index % 2 ? 0.45 : 1;
  return [Math.cos(angle) * 0.24 * reach, Math.sin(angle) * 0.62 * reach];
});

export const BOSS_SKINS: Readonly<Record<BossName, Skin>> = {
  bumble: { body: "#ffcb29", mark: "#3d2a2c", motif: [band(0.18)], hat: FEELERS },
  bluebell: { ...BLUEBELL, hat: BOW },
  tango: { body: "#ff8a24", mark: "#5a2416", motif: [stripe(0, -1), stripe(0.45, 1)], hat: EARS },
  robo: {
    body: "#8fa6bf",
    mark: "#3b5575",
    motif: [band(0.04), spot(0.45, 0.45, 0.06), spot(0.45, -0.45, 0.06)],
    hat: AERIAL,
  },
  starry: { body: "#6a62e0", mark: "#ffe680", motif: [STAR, spot(0.45, 0.4, 0.04)], hat: STAR_CLIP },
  dragon: { body: "#9a56e8", mark: "#7df0c8", motif: [scale(0), scale(0.45)], hat: HORNS },
};
