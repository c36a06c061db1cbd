import { scatterFloor } from "../placement.ts";
import type { Twist } from "./twist.ts";

/** A bridge, and one more with each fruit. */
export const bridges: Twist = {
  restock: (state) => void scatterFloor(state, { kind: "bridge" }, [[0, 0]]),
};
