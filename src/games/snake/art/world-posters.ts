import { type Artwork, centred } from "../../../render/artwork.ts";
import { at, type Context, glow, oval, sparkle } from "../../../render/brush.ts";
import { drawPlain } from "../../../render/poster-parts.ts";
import { type PropName, plant } from "../../../render/scenery/props.ts";
import { WORLD_NAMES, type World, type WorldName } from "../../../render/worlds.ts";
import { fruitIn } from "./fruit.ts";
import { mascotsOf } from "./mascot.ts";
import { piece } from "./poster-figures.ts";

const EMBLEMS: Readonly<Record<WorldName, readonly [name: PropName, y: number, size: number]>> = {
  garden: ["blossom", 44, 0.84],
  pond: ["lotus", 28, 1.25],
  desert: ["cactus", 42, 1],
  glacier: ["pine", 42, 1],
  cavern: ["crystal", 38, 1.2],
  volcano: ["vent", 40, 1],
};

/** A world at a glance. A box that is wide enough shows its fruit too. */
export function posterOf(world: World): Artwork {
  const [name, y, size] = EMBLEMS[world.name];
  return (c, width, height, _world, outfit) => {
    const isWide = width > 1.2 * height;
    const draw = (): void => {
      drawPlain(c, world.land);
      plant(c, world, [[name, isWide ? -16 : 0, y, size]]);
      if (isWide) piece(c, fruitIn(world.name), 38, 20, 46, 0.12);
    };
    centred(isWide ? 130 : 100, 100, draw)(c, width, height, world, outfit);
  };
}

function drawFruitArch(c: Context): void {
  for (const [index, name] of WORLD_NAMES.entries()) {
    const turn = (index - 2.5) * 0.54;
    const [x, y] = [Math.sin(turn) * 146, 26 - Math.cos(turn) * 146];
    glow(c, x, y, 44, "#fffbd0aa");
    piece(c, fruitIn(name), x, y, 54, turn * 0.3);
    if (index > 0) sparkle(c, Math.sin(turn - 0.27) * 166, 26 - Math.cos(turn - 0.27) * 166, 8);
  }
}

/** The Journey's end: the mascot cheers under the fruit of all six worlds. */
export const JOURNEY_END: Artwork = (c, width, height, world, outfit) =>
  centred(370, 310, () => {
    glow(c, 0, 0, 152, "#fffbd088");
    oval(c, 0, 128, 172, 25, world.night ? "#2a6660" : "#6cbf45");
    oval(c, 0, 122, 166, 22, world.night ? "#3c7d70" : "#aedb5e");
    plant(c, world, [
      ["floweringBush", -138, 126, 0.7],
      ["floweringBush", 138, 126, 0.7],
    ]);
    drawFruitArch(c);
    at(c, -120, -72, 1, 0, () => mascotsOf().cheering(c, 240, 204, world, outfit));
  })(c, width, height, world, outfit);
