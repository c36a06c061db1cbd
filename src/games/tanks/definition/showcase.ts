import type { Showcase } from "../../../game/showcase.ts";
import { paintedTankDesign } from "../art/designs.ts";
import { drawDesign } from "../art/kit/piece.ts";
import { PAINTS, wornPaint } from "../art/tank/paints.ts";
import type { TanksState } from "../rules/index.ts";

export const showcase: Showcase<TanksState> = {
  revived(state) {
    const copy = structuredClone(state);
    for (const tank of copy.tanks) Object.assign(tank, { lives: 1, shieldedUntil: 0 });
    return copy;
  },

  hero({ tanks: [tank] }) {
    return (c, width, height, _world, outfit) => {
      const design = paintedTankDesign(PAINTS[wornPaint(outfit)], "upgrades" in tank ? tank.upgrades : {});
      drawDesign(c, design, width / 2, height / 2, Math.min(width, height) / 106, 0.4);
    };
  },
};
