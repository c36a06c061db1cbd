import type { Twist } from "./twist.ts";

/** Leaving one edge enters at the opposite one. Distances and neighbours all follow from the grid. */
export const wrap: Twist = {
  shape: (mode) => ({ ...mode, wraps: true }),
};
