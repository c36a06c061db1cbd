import { pick } from "../../../../engine/random.ts";
import { type Point, pointOf } from "../grid.ts";
import { patchCount, scatterFloor } from "../placement.ts";
import type { Twist } from "./twist.ts";

const CELLS_PER_PATCH = 55;
const SIZES: readonly Point[] = [
  [2, 2],
  [3, 2],
  [2, 3],
  [3, 3],
  [4, 2],
  [2, 4],
  [4, 3],
  [3, 4],
];

/** Patches of ice, which stay for the whole run. */
export const ice: Twist = {
  restock(state, eaten) {
    if (eaten > 0) return;
    for (let patch = 0; patch < patchCount(state, CELLS_PER_PATCH); patch++) {
      const [width, height] = pick(state.random, SIZES) ?? [2, 2];
      const shape = Array.from({ length: width * height }, (_, cell) => pointOf({ width, height }, cell));
      // A smaller patch may fit where this one does not.
      if (!scatterFloor(state, { kind: "ice" }, shape))
        scatterFloor(state, { kind: "ice" }, shape.slice(0, 2));
    }
  },
};
