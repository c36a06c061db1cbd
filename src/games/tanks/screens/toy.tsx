import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { devicePixels, showStill, watchSize } from "../../../render/canvas.ts";
import type { SpriteDesign } from "../../../render/sprite-cache.ts";
import type { Look } from "../../../render/surface.ts";
import "./toy.css";

function paintToy(canvas: HTMLCanvasElement, { reach, paint }: SpriteDesign, look: Look): void {
  const [width, height] = [devicePixels(canvas.clientWidth), devicePixels(canvas.clientHeight)];
  const scale = Math.min(width / reach.x, height / reach.y) / 2;
  showStill(canvas, width, height, (context) => {
    context.setTransform(scale, 0, 0, scale, Math.round(width / 2), Math.round(height / 2));
    paint({ context, scale, look: { ...look, pictures: {} } });
  });
}

interface Props {
  readonly design: SpriteDesign;
  /** Stands for the design, which is painted again when this changes. */
  readonly name: string;
  readonly class?: string;
}

/** Decoration: a design, centred and as large as fits a box that the style sheet sizes. */
export function Toy({ design, name, class: className = "" }: Props): VNode {
  const look = useApp().look.value;
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    return canvas ? watchSize(canvas, () => paintToy(canvas, design, look)) : undefined;
  }, [name, look]);
  return <canvas ref={ref} class={`toy ${className}`} />;
}
