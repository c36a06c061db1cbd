import { DIRECTIONS } from "../../../../engine/direction.ts";
import { pick } from "../../../../engine/random.ts";
import { findFree, scatter, suitsPiece } from "../placement.ts";
import type { Twist } from "./twist.ts";

const EVERY = 5;

/** A hedgehog, and one more with every fifth fruit. */
export const hedgehogs: Twist = {
  restock(state, eaten) {
    const cell = eaten % EVERY === 0 ? findFree(state, (free) => suitsPiece(state, free)) : undefined;
    if (cell !== undefined)
      scatter(state, { kind: "hedgehog", cell, way: pick(state.random, DIRECTIONS) ?? "up" });
  },
};
