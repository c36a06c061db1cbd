import type { Showcase } from "../../../game/showcase.ts";
import { centred } from "../../../render/artwork.ts";
import { dot, fill, line } from "../../../render/brush.ts";
import { mascotsOf } from "../art/mascot.ts";
import { MEDAL_RIBBON, MEDAL_RIMS, MEDAL_STAR, METALS } from "../art/medal.ts";
import { medalAt } from "../rules/daily/targets.ts";
import { starsEarned } from "../rules/journey/goal.ts";
import { starsOf } from "../rules/stars.ts";
import type { SnakeState } from "../rules/state.ts";
import { withoutFog } from "../rules/twists/fog.ts";

export const showcase: Showcase<SnakeState> = {
  revived(state) {
    const [{ isOut: _, ...player }, ...others] = state.snakes;
    const { match, arena } = state;
    const isAlone = !match && !arena;
    return {
      ...withoutFog(state),
      // A snake that has won cheers.
      outcome: isAlone ? "won" : state.outcome,
      snakes: [
        { ...player, crash: null },
        ...others.map((snake) => (isAlone ? { ...snake, crash: null } : snake)),
      ],
    };
  },

  hero: () => mascotsOf().cheering,

  medal({ highestScore }, day) {
    const medal = medalAt(day, highestScore);
    const [rim, metals] = [MEDAL_RIMS[medal - 1], METALS[medal - 1]];
    if (!rim || !metals) return undefined;
    const [metal, low, high] = metals;
    return centred(72, 88, (c) => {
      for (const [shape, color] of [
        [MEDAL_RIBBON, "#f0403c"],
        [rim, metal],
      ] as const) {
        line(c, shape, "#4a2a1c", 7);
        fill(c, shape, color);
      }
      dot(c, 0, 0, 16.5, low);
      fill(c, MEDAL_STAR, high);
    });
  },

  stars(state) {
    if (state.level) return starsEarned(state);
    const count = starsOf(state);
    return count > 0 ? [true, count > 1, count > 2] : undefined;
  },
};
