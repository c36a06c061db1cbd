import { at, box, dot, fill, line } from "../brush.ts";
import { type DrawProp, footing, lit, solid } from "./prop-parts.ts";

const TIERS = [
  [-12, 1],
  [-34, 0.8],
  [-55, 0.58],
] as const;

export const GLACIER_PROPS = {
  pine(c, world) {
    const snow = (): void =>
      fill(c, "M-40-60H40V-18Q26-6 17-18Q8-4 0-16Q-8-4-17-18Q-26-6-40-18Z", lit(world, "#ffffff"));
    footing(c, 30);
    box(c, -5, -16, 10, 17, 3, lit(world, "#7d5648"));
    for (const [y, size] of TIERS)
      at(c, 0, y, size, 0, () => solid(c, "M0-52L35-4Q0 10-35-4Z", lit(world, "#2a8a86"), snow));
  },

  drift(c, world) {
    footing(c, 40);
    solid(c, "M-40 0Q-38-20-20-20Q-8-42 14-28Q40-26 40 0Q0 9-40 0Z", lit(world, "#f6fcff"));
  },

  snowman(c, world) {
    const snow = lit(world, "#f6fcff");
    footing(c, 26);
    line(c, "M-16-28L-34-42M16-28L33-44", lit(world, "#7d5648"), 3);
    solid(c, "M-22-18a22 20 0 1 0 44 0a22 20 0 1 0-44 0Z", snow);
    solid(c, "M-15-49a15 14 0 1 0 30 0a15 14 0 1 0-30 0Z", snow);
    line(c, "M-12-37Q0-31 12-37M8-34L11-22", lit(world, "#f0504a"), 6);
    for (const x of [-5, 5]) dot(c, x, -53, 2, "#2b1a33");
    fill(c, "M-1-50L13-46L-1-44Z", lit(world, "#ff8c2b"));
  },

  flake(c, world) {
    line(c, "M0-17V-3M-6-14L6-6M6-14L-6-6", lit(world, "#ffffff"), 2.4);
  },
} satisfies Record<string, DrawProp>;
