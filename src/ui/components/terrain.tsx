import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Terrain } from "../../game/view.ts";
import { together } from "../../platform/listen.ts";
import { blankSheet, showStill } from "../../render/canvas.ts";
import type { Look } from "../../render/surface.ts";
import type { Scene } from "../../session/scene.ts";
import "./terrain.css";

/** Soft scenery gains nothing from more pixels than this to a CSS pixel, and it is two screens high. */
const SHARPEST = 2;

/** In CSS pixels. */
interface Layout {
  readonly width: number;
  readonly height: number;
  /** The field's left edge, and the size of one of its units. */
  readonly fieldLeft: number;
  readonly unit: number;
}

/** Fills a canvas with enough tiles to cover the screen wherever it has scrolled to. Returns one tile's height. */
function paintTiles(canvas: HTMLCanvasElement, terrain: Terrain, look: Look, layout: Layout): number {
  const { width, height, fieldLeft, unit } = layout;
  const ratio = Math.min(SHARPEST, devicePixelRatio);
  const context = blankSheet(Math.ceil(width * ratio), Math.round(terrain.tileHeight * unit * ratio));
  const tile = context.canvas;
  const scale = tile.height / terrain.tileHeight;
  context.setTransform(scale, 0, 0, scale, fieldLeft * ratio, 0);
  terrain.paint({ context, scale, look }, -fieldLeft / unit, (width - fieldLeft) / unit);
  const high = tile.height + Math.ceil(height * ratio);
  showStill(canvas, tile.width, high, (sheet) => {
    for (let y = 0; y < high; y += tile.height) sheet.drawImage(tile, 0, y);
  });
  Object.assign(canvas.style, { width: `${tile.width / ratio}px`, height: `${high / ratio}px` });
  return tile.height / ratio;
}

interface Props {
  readonly scene: Scene;
  readonly terrain: Terrain;
  readonly look: Look;
}

/** The terrain under a whole play area. It is painted once, and a frame only moves it. */
export function TerrainLayer({ scene, terrain, look }: Props): VNode {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    const area = canvas?.parentElement;
    const field = canvas?.closest(".play-area")?.querySelector(".field");
    if (!canvas || !area || !field) return;
    let painted = "";
    let tileHeight = 0;

    const scroll = (): void => {
      const share = look.reducedMotion ? 0 : (scene.scrolled() / terrain.tileHeight) % 1;
      const top = Math.round((share - 1) * tileHeight * devicePixelRatio) / devicePixelRatio;
      canvas.style.transform = `translateY(${top}px)`;
    };
    const paint = (): void => {
      const [screen, { x, width }] = [area.getBoundingClientRect(), field.getBoundingClientRect()];
      const layout = {
        width: screen.width,
        height: screen.height,
        fieldLeft: x - screen.x,
        unit: width / scene.width,
      };
      const wanted = JSON.stringify([layout, devicePixelRatio]);
      if (wanted === painted || width < 1) return;
      painted = wanted;
      tileHeight = paintTiles(canvas, terrain, look, layout);
      scroll();
    };
    const observer = new ResizeObserver(paint);
    for (const element of [area, field]) observer.observe(element);
    return together(() => observer.disconnect(), scene.subscribe(scroll));
  }, [scene, terrain, look]);
  return (
    <div class="terrain">
      <canvas ref={ref} />
    </div>
  );
}
