import { piecesOf, removePieces } from "../board.ts";
import { enclose } from "../enclosure.ts";
import { stepsBetween } from "../grid.ts";
import { findFree, isInland, scatter } from "../placement.ts";
import { isGuarded, triggersOf } from "../surroundings.ts";
import type { Twist } from "./twist.ts";

/** Each fruit comes behind a gate, with a key elsewhere. */
export const keys: Twist = {
  shape: (mode) => ({ ...mode, firstFruit: [] }),

  serve(state) {
    const reach = enclose(state, (cell) => ({ kind: "gate", cell }));
    if (!reach) return false;
    const [gates, triggers] = [piecesOf(state, "gate"), triggersOf(state)];
    const cell = findFree(
      state,
      (free) =>
        reach[free] === 1 &&
        isInland(state, free) &&
        !triggers.includes(free) &&
        !isGuarded(state, free) &&
        gates.every((gate) => stepsBetween(state, gate.cell, free) > 2),
    );
    if (cell === undefined) removePieces(state, gates.slice(-1));
    else scatter(state, { kind: "key", cell });
    return true;
  },
};
