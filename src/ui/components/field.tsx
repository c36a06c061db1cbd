import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Teardown } from "../../kit/signal.ts";
import type { Surface } from "../../kit/view.ts";
import { useApp, useSignal, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { paintGround, surfaceOn, watchSize } from "./canvas.ts";

/** What a playfield shows. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  drawGround(surface: Surface): void;
  draw(surface: Surface): void;
  /** Calls the listener whenever it should be drawn again. */
  subscribe(listener: () => void): Teardown;
}

/** The playfield, as large as fits and one canvas pixel to a device pixel. Its children lie over it. */
export function Field({ scene, children }: { scene: Scene; children?: ComponentChildren }): VNode {
  const look = useSignal(useApp().look);
  const { t } = useWords();
  const ref = useRef<HTMLDivElement>(null);
  const { width, height } = scene;

  useLayoutEffect(() => {
    const field = ref.current;
    const room = field?.parentElement;
    const [moving, ground] = field?.querySelectorAll("canvas") ?? [];
    if (!field || !room || !moving || !ground) return;
    let surface: Surface;
    const draw = (): void => {
      surface.context.clearRect(0, 0, width + 1, height + 1);
      scene.draw(surface);
    };
    const stopSizing = watchSize(room, () => {
      const scale =
        Math.max(0.01, Math.min(room.clientWidth / width, room.clientHeight / height)) * devicePixelRatio;
      const under = surfaceOn(ground, width, height, scale, look);
      paintGround(under, width, height);
      scene.drawGround(under);
      surface = surfaceOn(moving, width, height, scale, look);
      field.style.width = `${moving.width / devicePixelRatio}px`;
      field.style.height = `${moving.height / devicePixelRatio}px`;
      draw();
    });
    const stopDrawing = scene.subscribe(draw);
    return () => {
      stopSizing();
      stopDrawing();
    };
  }, [scene, look]);

  return (
    <div class="room" style={{ "--aspect": width / height }}>
      <div class="field" ref={ref}>
        <canvas role="img" aria-label={t(messages.playfield)} />
        <canvas class="ground" />
        {children}
      </div>
    </div>
  );
}
