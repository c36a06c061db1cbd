import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Illustration, Look } from "../../kit/view.ts";
import { useApp, useSignal } from "../hooks.ts";
import { paintGround, surfaceOn, watchSize } from "./canvas.ts";

/** Shows an illustration at the width that the style sheet gives it. */
export function Still({ picture, look }: { picture: Illustration; look?: Partial<Look> }): VNode {
  const own = useSignal(useApp().look);
  const ref = useRef<HTMLCanvasElement>(null);
  const { width, height } = picture;
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    return watchSize(canvas, () => {
      const scale = (canvas.clientWidth * devicePixelRatio) / width;
      const surface = surfaceOn(canvas, width, height, scale, { ...own, ...look });
      paintGround(surface, width, height);
      picture.draw(surface);
    });
  }, [picture, own]);
  return <canvas ref={ref} class="still" style={{ "--aspect": width / height }} />;
}
