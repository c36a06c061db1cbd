import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLoaded } from "../../app/hooks.ts";
import { together } from "../../platform/listen.ts";
import { watchSize } from "../../render/canvas.ts";
import type { PlayPlaces } from "../../render/scenery/surroundings.ts";
import type { Look } from "../../render/surface.ts";
import type { Scene } from "../../session/scene.ts";
import { paintArt } from "./art.tsx";
import { TerrainLayer } from "./terrain.tsx";
import "./play-area.css";

/** From the corner of the canvas, which moves with the rest when a result makes room. */
function measure(canvas: HTMLCanvasElement, area: Element, isOver: boolean): PlayPlaces | undefined {
  const land = canvas.getBoundingClientRect();
  const boxes = (selector: string): DOMRect[] =>
    [...area.querySelectorAll(selector)]
      .map((element) => element.getBoundingClientRect())
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x - land.x, y - land.y, width, height));
  const [field] = boxes(".field");
  const fieldBox = area.querySelector(".field-box");
  if (!field || !fieldBox) return undefined;
  return {
    screen: new DOMRect(0, 0, area.clientWidth, area.clientHeight),
    land: new DOMRect(0, 0, land.width, land.height),
    field,
    rim: Number.parseFloat(getComputedStyle(fieldBox).marginTop),
    patio: isOver ? undefined : boxes(".dpad")[0],
    labels: isOver ? [] : boxes(".hud, .side, .replay-controls"),
    hedge: area.clientHeight > area.clientWidth ? boxes(".hud")[0]?.bottom : undefined,
  };
}

/** The world's scenery, in whatever room the field and the controls leave. */
function Surroundings({ look, isOver }: { look: Look; isOver: boolean }): VNode | null {
  const { world } = look.theme;
  const ref = useRef<HTMLCanvasElement>(null);
  const scenery = useLoaded(
    async () => world && import("../../render/scenery/surroundings.ts").catch(() => undefined),
    [!world],
  );
  useLayoutEffect(() => {
    const canvas = ref.current;
    const area = canvas?.parentElement;
    if (!canvas || !area || !scenery || !world) return;
    let painted = "";
    const paint = (): void => {
      const places = measure(canvas, area, isOver);
      const layout = JSON.stringify([places, devicePixelRatio], (_, value) =>
        typeof value === "number" ? value.toFixed(1) : value,
      );
      if (places && layout !== painted)
        paintArt(
          canvas,
          { width: canvas.clientWidth, height: canvas.clientHeight },
          (c) => scenery.drawSurroundings(c, places, world),
          world,
        );
      painted = layout;
    };
    // The field has its own observer, which is older, and so has run by the time that this one does.
    const observer = new ResizeObserver(paint);
    for (const element of area.querySelectorAll(".art, .field-box")) observer.observe(element);
    // Players' cards come late, and may move the field without resizing it.
    const arrivals = new MutationObserver(paint);
    arrivals.observe(area, { childList: true });
    return together(
      () => observer.disconnect(),
      () => arrivals.disconnect(),
      watchSize(canvas, paint),
    );
  }, [scenery, look, isOver]);
  return world && scenery ? <canvas ref={ref} class="art scenery" /> : null;
}

interface Props {
  readonly scene: Scene;
  readonly look: Look;
  /** Whether a dialog lies over it: the pause screen, or a result. */
  readonly isPaused?: boolean;
  readonly isOver?: boolean;
  readonly children: ComponentChildren;
}

/** Lays out a field with its HUD and its controls, whether it is played or watched. */
export function PlayArea({ scene, look, isPaused = false, isOver = false, children }: Props): VNode {
  const terrain = look.theme.world && scene.terrain.value;
  return (
    <div class="play-area" dir="ltr" inert={isPaused || isOver}>
      {children}
      {terrain ? (
        <TerrainLayer scene={scene} terrain={terrain} look={look} />
      ) : (
        <Surroundings look={look} isOver={isOver} />
      )}
    </div>
  );
}
