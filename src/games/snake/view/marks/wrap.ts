import { stroke, strokeOutlined } from "../../../../render/paint.ts";
import type { Mark } from "../places.ts";
import { addChevron, SIGN_OUTLINE } from "../signs.ts";

/** Arrows that point out through each edge. */
export const wrap: Mark = {
  ground(surface, { width, height }) {
    const { world, field } = surface.look.theme;
    surface.context.beginPath();
    for (const share of [0.25, 0.5, 0.75]) {
      addChevron(surface, [0.2, height * share], "left", 0.24);
      addChevron(surface, [width - 0.2, height * share], "right", 0.24);
      addChevron(surface, [width * share, 0.2], "up", 0.24);
      addChevron(surface, [width * share, height - 0.2], "down", 0.24);
    }
    // On a lawn they are painted on the grass, since only pieces have a dark outline.
    if (world) stroke(surface, 0.24, world.wall);
    if (world) stroke(surface, 0.13, field.paper);
    else strokeOutlined(surface, 0.08, field.paper, SIGN_OUTLINE);
  },
};
