import type { VNode } from "preact";
import { useApp } from "../../app/app.ts";
import type { Illustration } from "../../game/view.ts";
import { ignoreLostCanvas, paintGround, surfaceOn } from "../../render/canvas.ts";
import type { Look } from "../../render/surface.ts";
import { usePainting } from "./use-painting.ts";
import "./picture.css";

/** Shows an illustration at the width that the style sheet gives it. */
export function Picture({ picture, look }: { picture: Illustration; look?: Partial<Look> }): VNode {
  const own = useApp().look.value;
  const { width, height } = picture;
  const ref = usePainting(
    (canvas, size) => {
      const scale = (size.width * devicePixelRatio) / width;
      const surface = surfaceOn(canvas, width, height, scale, { ...own, ...look });
      paintGround(surface, width, height);
      try {
        picture.draw(surface);
      } catch (error) {
        ignoreLostCanvas(error);
      }
    },
    [picture, own, look?.theme],
  );
  return <canvas ref={ref} class="picture" style={{ "--aspect": width / height }} />;
}
