import { at, fill, glow, line, oval } from "../brush.ts";
import { blend, SHADOW } from "../color.ts";
import { TURN } from "../paint.ts";
import { ellipse, moved } from "../shapes.ts";
import { type DrawProp, lit, solid } from "./prop-parts.ts";

const RUSHES = [
  [-10, -54],
  [3, -68],
  [15, -50],
] as const;

const lily: DrawProp = (c, world, vary) => {
  const pad = "M0-14L30-28A36 24 0 1 0 35-12Z";
  const veins = (): void => line(c, "M0-14L-24-22M0-14L-20-2M0-14L10 0M0-14L-2-31", "#ffffff38", 2);
  fill(c, moved(pad, 2, 7), SHADOW);
  solid(c, pad, lit(world, blend("#4fbf5a", "#9ad94f", vary())), veins);
};

export const POND_PROPS = {
  lily,

  lotus(c, world, vary) {
    lily(c, world, vary);
    if (world.night) glow(c, -2, -22, 52, "#ff9fd066");
    for (const turn of [-1.2, 1.2, -0.6, 0.6, 0])
      fill(
        c,
        moved("M0 0Q-15-14 0-30Q15-14 0 0Z", -2, -12, turn),
        blend("#ffe3ee", "#ff7fb0", Math.abs(turn) / 1.3),
      );
    oval(c, -2, -15, 6, 4, "#ffd23f");
  },

  reeds(c, world) {
    line(c, ellipse(0, 0, 26, 7), lit(world, "#8fd0e4"), 2.5);
    fill(c, "M-8 0Q-14-30-30-44Q-8-34 0 0ZM2 0Q10-34 30-40Q16-24 10 0Z", lit(world, "#7fd65e"));
    for (const [x, y] of RUSHES) {
      line(c, `M${x / 3} 0L${x} ${y - 7}`, lit(world, "#3fae55"), 3);
      line(c, `M${x} ${y}l${-x / 7} 15`, lit(world, "#8f5230"), 8);
    }
  },

  fish(c, world, vary) {
    at(c, 0, -14, 1, vary() * TURN, () => {
      fill(c, "M16 0Q4-11-10-1L-19-8Q-15 0-19 8L-10 1Q4 11 16 0Z", lit(world, "#ff9a4d"));
      oval(c, 3, 0, 4, 4.5, lit(world, "#fff3e0"));
    });
  },

  ripple(c, { night }) {
    line(c, "M-16-8q8 7 16 0q8 7 16 0", night ? "#ffffff26" : "#ffffff55", 3);
  },
} satisfies Record<string, DrawProp>;
