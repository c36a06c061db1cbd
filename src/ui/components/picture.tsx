import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import type { Illustration } from "../../game/view.ts";
import { ignoreLostCanvas, paintGround, surfaceOn, watchSize } from "../../render/canvas.ts";
import type { Look } from "../../render/surface.ts";
import "./picture.css";

/** Shows an illustration at the width that the style sheet gives it. */
export function Picture({ picture, look }: { picture: Illustration; look?: Partial<Look> }): VNode {
  const own = useApp().look.value;
  const ref = useRef<HTMLCanvasElement>(null);
  const { width, height } = picture;
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    return watchSize(canvas, () => {
      const scale = (canvas.clientWidth * devicePixelRatio) / width;
      const surface = surfaceOn(canvas, width, height, scale, { ...own, ...look });
      paintGround(surface, width, height);
      try {
        picture.draw(surface);
      } catch (error) {
        ignoreLostCanvas(error);
      }
    });
  }, [picture, own, look?.theme]);
  return <canvas ref={ref} class="picture" style={{ "--aspect": width / height }} />;
}
