import { DIRECTIONS } from "../../../../engine/direction.ts";
import { pick } from "../../../../engine/random.ts";
import { isWallOrPoison } from "../board.ts";
import { enclose } from "../enclosure.ts";
import { neighbour } from "../grid.ts";
import type { Twist } from "./twist.ts";

/** Fruit lies in a shell that is open on one side. */
export const shells: Twist = {
  clashes: ["runaway", "magnet"],
  shape: (mode) => ({ ...mode, firstFruit: [] }),

  serve: (state) =>
    enclose(state, (cell) => {
      const sides = DIRECTIONS.filter((side) => {
        const doorstep = neighbour(state, cell, side);
        return doorstep !== null && !isWallOrPoison(state, doorstep) && !state.pieceAt[doorstep];
      });
      const way = pick(state.random, sides);
      return way && { kind: "shell", cell, way, guards: [way] };
    }) !== undefined,
};
