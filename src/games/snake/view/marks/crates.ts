import { fillOutlined } from "../../../../render/paint.ts";
import { scatteredOf } from "../../rules/board.ts";
import { stepsBetween } from "../../rules/grid.ts";
import type { Mark } from "../places.ts";
import { addDots } from "../signs.ts";

/** A dotted way from each crate to the nearest pad. */
export const crates: Mark = {
  under(surface, { state, at }) {
    surface.context.beginPath();
    for (const crate of scatteredOf(state, "crate")) {
      const steps = (cell: number): number => stepsBetween(state, crate.cell, cell);
      const [pad] = scatteredOf(state, "pad").sort((one, other) => steps(one.cell) - steps(other.cell));
      if (!pad) continue;
      const [from, to] = [at(crate), at(pad)];
      // It goes on the way that the crate was last pushed, and then round the corner.
      const wasPushedUpOrDown = crate.from && Math.abs(crate.from.cell - crate.cell) >= state.width;
      const corner = wasPushedUpOrDown ? ([from[0], to[1]] as const) : ([to[0], from[1]] as const);
      addDots(surface, to, corner);
      addDots(surface, corner, from);
    }
    fillOutlined(surface, surface.look.theme.field.paper, 0.02);
  },
};
