import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTranslator } from "../../app/hooks.ts";
import {
  ignoreLostCanvas,
  paintGround,
  repaint,
  showStill,
  surfaceOn,
  watchSize,
} from "../../render/canvas.ts";
import { releaseSprites } from "../../render/sprite-cache.ts";
import { type Look, type Surface, showsTerrain } from "../../render/surface.ts";
import type { Scene } from "../../session/scene.ts";

function showGround(canvas: HTMLCanvasElement, scene: Scene, scale: number, look: Look): void {
  const { width, height, terrain } = scene;
  showStill(canvas, Math.round(width * scale), Math.round(height * scale), (context) => {
    const surface = { context, scale, look };
    context.scale(scale, scale);
    if (!terrain.peek() || !showsTerrain(look)) paintGround(surface, width, height);
    scene.drawGround(surface);
  });
}

function cssLength(devicePixels: number): string {
  return `${devicePixels / devicePixelRatio}px`;
}

interface Props {
  readonly scene: Scene;
  readonly look: Look;
  readonly children?: ComponentChildren;
}

/** The playfield, as large as fits and one canvas pixel to a device pixel. Its children lie over it. */
export function Field({ scene, look, children }: Props): VNode {
  const { t } = useTranslator();
  const ref = useRef<HTMLDivElement>(null);
  const { width, height } = scene;

  useLayoutEffect(() => {
    const field = ref.current;
    const box = field?.parentElement;
    const [moving, ground] = field?.querySelectorAll("canvas") ?? [];
    if (!field || !box || !moving || !ground) return;
    let surface: Surface | undefined;
    let warming = 0;
    const warmUp = (): void => {
      try {
        warming = surface && scene.warmUp(surface) ? requestAnimationFrame(warmUp) : 0;
      } catch (error) {
        ignoreLostCanvas(error);
      }
    };
    const draw = (): void => {
      if (surface) repaint(surface, scene.draw);
      if (!warming) warmUp();
    };
    const stopSizing = watchSize(box, () => {
      const scale = Math.min(box.clientWidth / width, box.clientHeight / height) * devicePixelRatio;
      showGround(ground, scene, scale, look);
      // No more of the overhang than the screen can show.
      const marginFor = (room: number): number =>
        Math.ceil(Math.max(0, Math.min(scene.overhang * scale, room)));
      const marginX = marginFor(innerWidth * devicePixelRatio - width * scale);
      const marginY = marginFor(innerHeight * devicePixelRatio - height * scale);
      if (surface) releaseSprites(surface);
      surface = surfaceOn(moving, width, height, scale, look, [marginX, marginY]);
      field.style.width = cssLength(moving.width - 2 * marginX);
      field.style.height = cssLength(moving.height - 2 * marginY);
      Object.assign(moving.style, {
        width: cssLength(moving.width),
        height: cssLength(moving.height),
        margin: `${cssLength(-marginY)} ${cssLength(-marginX)}`,
      });
      draw();
    });
    const stopDrawing = scene.subscribe(draw);
    return () => {
      stopSizing();
      stopDrawing();
      cancelAnimationFrame(warming);
      if (surface) releaseSprites(surface);
    };
  }, [scene, look]);

  return (
    <div class="field-box" style={{ "--aspect": width / height }}>
      <div class="field" ref={ref}>
        <canvas role="img" aria-label={t("app.playfield")} />
        <canvas class="ground" />
        {children}
      </div>
    </div>
  );
}
