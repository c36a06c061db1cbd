import { DIRECTIONS, VECTORS } from "../../../../engine/direction.ts";
import { pick, randomInt } from "../../../../engine/random.ts";
import { removePieces, scatteredOf } from "../board.ts";
import { patchCount, scatterFloor } from "../placement.ts";
import type { Twist } from "./twist.ts";

const EVERY = 5;
const CELLS_PER_RUN = 60;

/** Short runs of current, laid again with every fifth fruit. */
export const currents: Twist = {
  clashes: ["twin"],

  restock(state, eaten) {
    if (eaten % EVERY !== 0) return;
    removePieces(state, scatteredOf(state, "current"));
    for (let run = 0; run < patchCount(state, CELLS_PER_RUN); run++) {
      const way = pick(state.random, DIRECTIONS) ?? "up";
      const [dx, dy] = VECTORS[way];
      const length = randomInt(state.random, 3, 4);
      scatterFloor(
        state,
        { kind: "current", way },
        Array.from({ length }, (_, along) => [dx * along, dy * along]),
      );
    }
  },
};
