import { at, type Context, variation } from "../brush.ts";
import type { World } from "../worlds.ts";
import { CAVERN_PROPS } from "./cavern-props.ts";
import { DESERT_PROPS } from "./desert-props.ts";
import { GARDEN_PROPS } from "./garden-props.ts";
import { GLACIER_PROPS } from "./glacier-props.ts";
import { POND_PROPS } from "./pond-props.ts";
import { VOLCANO_PROPS } from "./volcano-props.ts";

const PROPS = {
  ...GARDEN_PROPS,
  ...POND_PROPS,
  ...DESERT_PROPS,
  ...GLACIER_PROPS,
  ...CAVERN_PROPS,
  ...VOLCANO_PROPS,
};

export type PropName = keyof typeof PROPS;
export type Prop = readonly [name: PropName, x: number, y: number, scale: number];

/** Lower props stand in front. */
export function plant(c: Context, world: World, props: readonly Prop[]): void {
  for (const [name, x, y, scale] of props.toSorted((a, b) => a[2] - b[2]))
    at(c, x, y, scale, 0, () => PROPS[name](c, world, variation(Math.round(x * 7 + y))));
}
