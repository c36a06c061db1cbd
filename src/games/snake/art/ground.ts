import { at, type Context, fill, glow, inside, line, variation } from "../../../render/brush.ts";
import { roundRect } from "../../../render/shapes.ts";
import type { FieldColors } from "../../../render/theme.ts";
import type { World, WorldName } from "../../../render/worlds.ts";
import type { Grid } from "../rules/grid.ts";

const CRACK = "M-24-10L-6-2L2 12L22 16M-6-2L8-14";
/** Flat marks in the ground's own tone are the only decoration on the field. */
const FLECKS: Readonly<Record<WorldName, string>> = {
  garden: "M-14 12L-20-2M0 12V-9M14 12L20-2",
  pond: "M-26 0q13 12 26 0q13 12 26 0",
  desert: "M-28 0q14-10 28-2t28-4M-12 16q10-6 20-2",
  glacier: "M0-15V15M-13-8L13 8M13-8L-13 8",
  cavern: CRACK,
  volcano: CRACK,
};

/** Chequered ground with flecks, one unit to a cell. */
export function drawTerrain(
  c: Context,
  world: World,
  { ground, groundAlt }: Pick<FieldColors, "ground" | "groundAlt">,
  { width, height }: Grid,
): void {
  const vary = variation(21);
  const board = roundRect(0, 0, width, height);
  fill(c, board, ground);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if ((x + y) % 2) fill(c, roundRect(x, y, 1, 1, 0.1), groundAlt);
      if (vary() < 0.11) at(c, x + 0.5, y + 0.5, 0.008, 0, () => line(c, FLECKS[world.name], world.fleck, 8));
    }
  }
  const light = world.pieceRim ? "#9fd0ff1c" : "#fffbc830";
  inside(c, board, () => glow(c, width * 0.45, height * 0.36, Math.max(width, height) * 0.55, light));
}

/** The shade that the tray's rim casts on the field. */
export function drawTrayShade(c: Context, { width, height }: Grid): void {
  fill(c, `M0 0H${width}V.2H.1V${height}H0Z`, "#1c222c22");
}
