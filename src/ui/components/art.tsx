import type { VNode } from "preact";
import { useApp } from "../../app/app.ts";
import { useLoaded } from "../../app/hooks.ts";
import type { Artwork } from "../../render/artwork.ts";
import { devicePixels, showStill } from "../../render/canvas.ts";
import type { Outfit } from "../../render/surface.ts";
import type { World } from "../../render/worlds.ts";
import { type Size, usePainting } from "./use-painting.ts";
import "./art.css";

export function paintArt(
  canvas: HTMLCanvasElement,
  size: Size,
  artwork: Artwork,
  world: World,
  outfit: Outfit = {},
): void {
  const [width, height] = [devicePixels(size.width), devicePixels(size.height)];
  showStill(canvas, width, height, (context) => {
    context.scale(width / size.width, height / size.height);
    artwork(context, size.width, size.height, world, outfit);
  });
}

interface Props {
  /** The picture's code is fetched after the screen is up. Without it, the screen works as well. */
  readonly load: () => Promise<Artwork>;
  readonly class?: string;
  /** With a world of its own, it shows in a flat theme too. */
  readonly world?: World;
}

/** Decoration, in a box that the style sheet sizes. A flat theme has none. */
export function Art({ load, class: name = "", world: own }: Props): VNode | null {
  const look = useApp().look.value;
  const world = own ?? look.theme.world;
  const artwork = useLoaded(async () => world && load().catch(() => undefined), [load, !world]);
  const ref = usePainting(
    (canvas, size) => artwork && world && paintArt(canvas, size, artwork, world, look.outfit),
    [artwork, look],
  );
  return world && artwork ? <canvas ref={ref} class={`art ${name}`} /> : null;
}
