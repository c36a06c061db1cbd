import { type Context, oval, toy } from "../brush.ts";
import { blend, SHADOW } from "../color.ts";
import type { Shape } from "../shapes.ts";
import type { World } from "../worlds.ts";

/** Scenery stands on the origin, and is at most about 100 units tall. It has no outline. */
export type DrawProp = (c: Context, world: World, vary: () => number) => void;

const NIGHT_BLUE = "#1b2c52";

/** A daytime colour, as it looks in this world's light. */
export function lit({ night }: World, color: string): string {
  return night ? blend(color, NIGHT_BLUE, 0.58) : color;
}

export function footing(c: Context, radius: number): void {
  oval(c, 3, 1, radius, radius * 0.3, SHADOW);
}

/** A toy without its outline. */
export function solid(c: Context, shape: Shape, color: string, marks = (): void => {}): void {
  toy(c, shape, color, { edge: 0, depth: 5, marks });
}
