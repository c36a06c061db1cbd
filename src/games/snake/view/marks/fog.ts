import { blend } from "../../../../render/color.ts";
import { addDisc, sharpRect } from "../../../../render/paint.ts";
import type { Surface } from "../../../../render/surface.ts";
import type { Point } from "../../rules/grid.ts";
import { tailOf } from "../../rules/snake.ts";
import { FRUIT_LIGHT, HEAD_LIGHT, lampsOf } from "../../rules/twists/fog.ts";
import { centreOf } from "../links.ts";
import type { Mark, Places } from "../places.ts";

/** How far inside the edge of a light each ring of it is, and how much of the dark it takes away. */
const SOFT_LIGHT = [
  [0, 0.4],
  [0.18, 0.55],
  [0.36, 1],
] as const;
const HARD_LIGHT = [[0, 1]] as const;

/** Begins a path of all the lights. */
function addLights(surface: Surface, { state, figures, at }: Places, inset: number): void {
  const { width, height, wraps } = state;
  const shifts = wraps ? [-1, 0, 1] : [0];
  const addLight = ([x, y]: Point, reach: number): void => {
    for (const across of shifts)
      for (const down of shifts) addDisc(surface, x + across * width, y + down * height, reach);
  };
  surface.context.beginPath();
  for (const { head } of figures) addLight(head, HEAD_LIGHT - inset);
  // A boss in the dark is after the player's tail.
  if (state.snakes[1]?.isBoss) addLight(centreOf(state, tailOf(state.snakes[0])), FRUIT_LIGHT - inset);
  for (const lamp of lampsOf(state)) addLight(at(lamp), FRUIT_LIGHT - inset);
}

/** Darkness with holes in it, to which the pieces and snakes are clipped. It lifts when the run ends. */
export const fog: Mark = {
  veil(surface, places) {
    const { outcome, width, height } = places.state;
    if (outcome !== null) return;
    const { context, look } = surface;
    const { ink, ground, wall } = look.theme.field;
    // On black ground it is a mist, which must not pass for a wall.
    context.fillStyle = ink === ground ? blend(ground, wall, 0.4) : ink;
    context.beginPath();
    sharpRect(surface, 0, 0, width, height);
    context.fill();
    context.globalCompositeOperation = "destination-out";
    for (const [inset, strength] of look.theme.world ? SOFT_LIGHT : HARD_LIGHT) {
      context.globalAlpha = strength;
      addLights(surface, places, inset);
      context.fill();
    }
    context.globalCompositeOperation = "source-over";
  },

  under(surface, places) {
    if (places.state.outcome !== null) return;
    addLights(surface, places, 0);
    surface.context.clip();
  },
};
