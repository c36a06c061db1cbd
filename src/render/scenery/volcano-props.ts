import { dot, fill, glow, line, oval } from "../brush.ts";
import { blend } from "../color.ts";
import { type DrawProp, solid } from "./prop-parts.ts";

export const VOLCANO_PROPS = {
  vent(c, { land }) {
    const lava = (): void =>
      fill(c, "M-18-52H18L17-34Q12-28 9-38Q6-14 0-24Q-2-42-8-36Q-16-26-18-52Z", "#ff8a24");
    glow(c, 0, -36, 60, "#ff7a2466");
    solid(c, "M-42 0L-15-50H15L42 0Q0 14-42 0Z", blend(land, "#a8606c", 0.45), lava);
    oval(c, 0, -50, 15, 5, "#ffdb4d");
    dot(c, 2, -65, 7, "#ffe2cfaa");
    dot(c, 11, -78, 10, "#ffe2cf77");
  },

  crust(c, { land }) {
    const slab = "M-32-14L-18-30L12-33L32-19L27-2L-4 4L-25 0Z";
    line(c, slab, "#f4621f", 11);
    line(c, slab, land, 4);
    solid(c, slab, blend(land, "#8a6478", 0.45));
  },

  lavaPool(c) {
    const pool = "M-38-12Q-40-28-16-28Q0-38 20-29Q42-26 37-10Q30 4 4 0Q-30 6-38-12Z";
    glow(c, 0, -14, 58, "#ff5a1f55");
    line(c, pool, "#e8441c", 7);
    fill(c, pool, "#ff8a24");
    oval(c, -4, -15, 22, 8, "#ffc23d");
    dot(c, 20, -19, 4, "#ffe98a");
  },

  ember(c) {
    glow(c, 0, -8, 14, "#ff7a2488");
    dot(c, 0, -8, 2.8, "#ffcb3d");
  },
} satisfies Record<string, DrawProp>;
