import type { State } from "../engine/rules.ts";
import { paintSprite } from "../render/sprite-cache.ts";
import { type Illustration, STILL_FRAME, type View } from "./view.ts";

/** A staged state, drawn by the game's own view. */
export function illustrate<S extends State>(view: View<S>, state: S): Illustration {
  return {
    width: state.width,
    height: state.height,
    draw(surface) {
      view.drawGround(surface, state);
      // On a layer of their own, as in play, since fog erases what is under its lights.
      const pieces = paintSprite(surface, {
        reach: { x: state.width / 2, y: state.height / 2 },
        paint(layer) {
          layer.context.resetTransform();
          layer.context.scale(layer.scale, layer.scale);
          view.draw(layer, state, STILL_FRAME);
        },
      });
      surface.context.drawImage(pieces, 0, 0, pieces.width / surface.scale, pieces.height / surface.scale);
      pieces.close();
    },
  };
}
