import { flower, line, oval } from "../brush.ts";
import { blend, shade } from "../color.ts";
import { roundRect } from "../shapes.ts";
import { type DrawProp, footing, lit, solid } from "./prop-parts.ts";

export const DESERT_PROPS = {
  cactus(c, world) {
    const dark = lit(world, "#2f9460");
    footing(c, 26);
    line(c, "M-22-50V-38Q-22-28-8-28M22-60V-48Q22-38 8-38", dark, 13);
    solid(c, roundRect(-12, -78, 24, 80, [12, 12, 5, 5]), lit(world, "#43b06a"), () =>
      line(c, "M-4-68V-6M5-68V-6", dark, 2),
    );
    flower(c, 3, -78, 4, lit(world, "#ff7fa8"));
  },

  mesa(c, world) {
    const rock = "M-38 0L-30-26L-20-28L-16-52Q2-58 20-52L26-20L34-18L39 0Q0 8-38 0Z";
    footing(c, 42);
    solid(c, rock, lit(world, "#d0653a"), () => line(c, "M-40-38H40M-40-15H40", lit(world, "#e88b55"), 6));
    oval(c, 2, -52, 18, 5, lit(world, "#fbc58c"));
  },

  dune(c, { land, night }) {
    line(c, "M-22-8q11-8 22-2t22-3", night ? blend(land, "#ffffff", 0.12) : shade(land, 0.22), 3);
  },

  pebble(c, { land, name, night }) {
    footing(c, 11);
    solid(
      c,
      "M-10 0Q-11-12 0-12Q11-11 10 0Q0 3-10 0Z",
      blend(land, "#e6dcf0", name === "desert" && !night ? 0.6 : 0.2),
    );
  },
} satisfies Record<string, DrawProp>;
