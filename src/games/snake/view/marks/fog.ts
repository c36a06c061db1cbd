import { addDisc, sharpRect } from "../../../../render/paint.ts";
import type { Point } from "../../rules/grid.ts";
import { tailOf } from "../../rules/snake.ts";
import { FRUIT_LIGHT, HEAD_LIGHT, lampsOf } from "../../rules/twists/fog.ts";
import { centreOf } from "../links.ts";
import type { Mark } from "../places.ts";

/** How far inside the edge of a light each ring of it is, and how much of the dark it takes away. */
const SOFT_LIGHT = [
  [0, 0.4],
  [0.18, 0.55],
  [0.36, 1],
] as const;
const HARD_LIGHT = [[0, 1]] as const;

/** Darkness with holes in it, to which all that is drawn after it is clipped. It lifts when the run ends. */
export const fog: Mark = {
  under(surface, { state, figures, at }) {
    if (state.outcome !== null) return;
    const { context, look } = surface;
    const { ink, ground, wall } = look.theme.field;
    const { width, height, wraps } = state;
    const shifts = wraps ? [-1, 0, 1] : [0];
    const addLight = ([x, y]: Point, reach: number): void => {
      for (const across of shifts)
        for (const down of shifts) addDisc(surface, x + across * width, y + down * height, reach);
    };
    const addLights = (inset: number): void => {
      context.beginPath();
      for (const { head } of figures) addLight(head, HEAD_LIGHT - inset);
      // A boss in the dark is after the player's tail.
      if (state.snakes[1]?.isBoss) addLight(centreOf(state, tailOf(state.snakes[0])), FRUIT_LIGHT - inset);
      for (const lamp of lampsOf(state)) addLight(at(lamp), FRUIT_LIGHT - inset);
    };
    context.fillStyle = ink === ground ? wall : ink;
    context.beginPath();
    sharpRect(surface, 0, 0, width, height);
    context.fill();
    context.globalCompositeOperation = "destination-out";
    for (const [inset, strength] of look.theme.world ? SOFT_LIGHT : HARD_LIGHT) {
      context.globalAlpha = strength;
      addLights(inset);
      context.fill();
    }
    context.globalCompositeOperation = "source-over";
    addLights(0);
    context.clip();
  },
};
