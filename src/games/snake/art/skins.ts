import { angles } from "../../../render/shapes.ts";

/** A corner of a marking: along the body in cells, and across it from -1 to 1, so that it bends with the snake. */
type Corner = readonly [along: number, across: number];

/** The polygons that repeat down a snake's back. */
export type Motif = readonly (readonly Corner[])[];

export interface Skin {
  readonly body: string;
  readonly mark: string;
  readonly motif: Motif;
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

function bandEdge(side: number): Corner[] {
  return [-0.18, -0.09, 0, 0.09, 0.18].map((along) => [along * side, side]);
}

export const SPROUT: Skin = {
  body: "#0fb3ae",
  mark: "#ffe14d",
  motif: [angles(20).map((angle) => [pinched(Math.cos(angle)) * 0.3, pinched(Math.sin(angle)) * 0.6])],
};

export const CORAL: Skin = { body: "#f2493f", mark: "#fff1d0", motif: [[...bandEdge(-1), ...bandEdge(1)]] };

export const BLUEBELL: Skin = {
  body: "#4a86f7",
  mark: "#e6f3ff",
  motif: [spot(0, -0.28, 0.15), spot(0.44, 0.34, 0.11)],
};

/** Sprout's mirror image has its colours the other way round. */
export const SPROUT_IMAGE: Skin = { ...SPROUT, body: "#ffc933", mark: SPROUT.body };
