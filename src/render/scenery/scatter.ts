import { box, type Context, variation } from "../brush.ts";
import { tint } from "../color.ts";
import type { World, WorldName } from "../worlds.ts";
import type { Prop, PropName } from "./props.ts";

interface Scenery {
  readonly tall: readonly PropName[];
  /** The small things between. */
  readonly litter: readonly PropName[];
}

const BY_DAY: Readonly<Record<WorldName, Scenery>> = {
  garden: {
    tall: ["floweringBush", "tree", "bush", "blossom", "floweringBush", "fence"],
    litter: ["flower", "tuft", "tuft"],
  },
  pond: { tall: ["lotus", "reeds", "lily", "lotus", "fish", "reeds"], litter: ["ripple"] },
  desert: { tall: ["cactus", "mesa", "cactus"], litter: ["pebble", "dune", "dune"] },
  glacier: { tall: ["pine", "drift", "pine", "pine", "drift", "pine", "snowman"], litter: ["flake"] },
  cavern: { tall: ["crystal", "spire", "crystal"], litter: ["spark", "pebble"] },
  volcano: { tall: ["vent", "crust", "lavaPool"], litter: ["ember", "ember", "pebble"] },
};

const BY_NIGHT: Readonly<Partial<Record<WorldName, Partial<Scenery>>>> = {
  garden: { tall: ["bush", "lantern", "tree", "bush", "tree"], litter: ["firefly", "firefly", "tuft"] },
  pond: { litter: ["ripple", "ripple", "firefly"] },
  desert: { tall: ["cactus", "mesa", "cactus", "mesa", "lantern"] },
  glacier: { tall: ["pine", "drift", "pine", "lantern", "pine", "snowman"] },
};

export function sceneryOf({ name, night }: World): Scenery {
  return { ...BY_DAY[name], ...(night && BY_NIGHT[name]) };
}

/** A place in each square of a staggered grid. Each has its own variation, so a larger picture keeps the places of a smaller. */
function gridOver({ width, height }: DOMRect, gap: number): { x: number; y: number; vary: () => number }[] {
  const places = [];
  for (let row = 0; row * gap < height + gap; row++) {
    for (let column = (row % 2) * -0.5; column * gap < width; column++) {
      const vary = variation(Math.round(gap + row * 997 + column * 2));
      places.push({ x: (column + 0.2 + vary() * 0.6) * gap, y: (row + vary() * 0.5) * gap, vary });
    }
  }
  return places;
}

/** `isFree` is asked about the middle of each prop. */
export function scatter(
  names: readonly PropName[],
  land: DOMRect,
  gap: number,
  scale: number,
  isFree: (x: number, y: number) => boolean,
): Prop[] {
  return gridOver(land, gap).flatMap(({ x, y, vary }): Prop[] => {
    const name = names[Math.floor(vary() * names.length)];
    return name && isFree(x, y - 24 * scale) ? [[name, x, y, scale * (0.85 + vary() * 0.3)]] : [];
  });
}

/** Lighter patches, which keep the land from looking bare. */
export function drawPatches(c: Context, land: DOMRect, scale: number, world: World): void {
  const isDark = world.night || world.name === "cavern" || world.name === "volcano";
  const patch = tint(world.land, isDark ? 0.03 : 0.09);
  for (const { x, y, vary } of gridOver(land, 150 * scale)) {
    for (const step of [0, scale])
      box(c, x - 40 - step * 30, y + step * 22, (70 + vary() * 50) * scale, 30 * scale, 30, patch);
  }
}
