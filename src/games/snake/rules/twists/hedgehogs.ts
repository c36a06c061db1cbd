import { DIRECTIONS } from "../../../../engine/direction.ts";
import { pick } from "../../../../engine/random.ts";
import { type Cell, edgeGap } from "../grid.ts";
import { findFree, scatter, suitsPiece } from "../placement.ts";
import type { Twist } from "./twist.ts";

const EVERY = 5;
const MARGIN = 3;

/** A hedgehog, and one more with every fifth fruit. */
export const hedgehogs: Twist = {
  restock(state, eaten) {
    if (eaten % EVERY !== 0) return;
    const suits = (cell: Cell): boolean => suitsPiece(state, cell);
    // One that walks along an edge is seldom met.
    const cell =
      findFree(state, (free) => edgeGap(state, free) >= MARGIN && suits(free)) ?? findFree(state, suits);
    if (cell !== undefined)
      scatter(state, { kind: "hedgehog", cell, way: pick(state.random, DIRECTIONS) ?? "up" });
  },
};
