import { at, fill, glow, oval } from "../brush.ts";
import { blend, shade, tint } from "../color.ts";
import { star } from "../shapes.ts";
import type { World } from "../worlds.ts";
import type { DrawProp } from "./prop-parts.ts";

const CRYSTAL_COLORS = ["#52e0e8", "#ff7fd0", "#8fa2ff"] as const;
const SHARDS = [
  [-12, 0.7, -0.5],
  [12, 0.6, 0.55],
  [0, 1, 0.04],
] as const;

function rock({ land }: World, light: number): string {
  return blend(land, "#9a86f0", light);
}

export const CAVERN_PROPS = {
  crystal(c, world, vary) {
    const color = CRYSTAL_COLORS[Math.floor(vary() * CRYSTAL_COLORS.length)] ?? CRYSTAL_COLORS[0];
    glow(c, 0, -26, 62, `${color}55`);
    for (const [x, size, turn] of SHARDS) {
      at(c, x, 0, size, turn, () => {
        fill(c, "M-9 0L-14-46L0-66L14-46L9 0Z", shade(color));
        fill(c, "M-9 0L-14-46L0-66L3-44L1 0Z", tint(color, 0.25));
      });
    }
    oval(c, 0, 1, 22, 7, rock(world, 0.2));
  },

  spire(c, world) {
    fill(c, "M-32 0L-20-40L-11-18L2-72L16-20L23-34L33 0Q0 9-32 0Z", rock(world, 0.2));
    fill(c, "M-11-18L2-72L2 4L-14 3ZM-32 0L-20-40L-20 2Z", rock(world, 0.4));
  },

  spark(c) {
    fill(c, star(4, 7, 2.1, 0, -10), "#a9f1ff");
  },
} satisfies Record<string, DrawProp>;
