import { blankSheet } from "./canvas.ts";
import { angles } from "./shapes.ts";
import type { SpriteDesign } from "./sprite-cache.ts";

/** A sprite with a pale rim round its solid parts, to set it off from dark or busy ground. `width` is in the field's units. */
export function withRim({ reach, paint }: SpriteDesign, width: number, color: string): SpriteDesign {
  return {
    reach,
    paint(surface) {
      const { context, scale } = surface;
      const { canvas } = context;
      paint(surface);
      const mask = blankSheet(canvas.width, canvas.height);
      const solid = mask.canvas;
      mask.fillStyle = color;
      mask.fillRect(0, 0, solid.width, solid.height);
      // Each pass multiplies by the sprite's opacity, until nothing is left of its shadow or its glow.
      mask.globalCompositeOperation = "destination-in";
      for (let pass = 0; pass < 6; pass++) mask.drawImage(canvas, 0, 0);
      context.resetTransform();
      context.globalCompositeOperation = "destination-over";
      for (const angle of angles(8))
        context.drawImage(solid, Math.cos(angle) * width * scale, Math.sin(angle) * width * scale);
    },
  };
}
