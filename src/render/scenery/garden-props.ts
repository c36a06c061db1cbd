import {
  box,
  type Context,
  dot,
  fill,
  flower,
  glow,
  inside,
  line,
  oval,
  toy,
  verticalFade,
} from "../brush.ts";
import { blend, SHADOW, shade } from "../color.ts";
import { angles, ellipse, moved, roundRect, union } from "../shapes.ts";
import type { World } from "../worlds.ts";
import { type DrawProp, footing, lit } from "./prop-parts.ts";

type Ball = readonly [x: number, y: number, radius: number];

const CROWN: readonly Ball[] = [
  [0, -80, 25],
  [-25, -62, 22],
  [25, -62, 22],
  [-13, -43, 20],
  [15, -43, 20],
];
const BUSH: readonly Ball[] = [
  [0, -26, 22],
  [-24, -14, 17],
  [24, -14, 17],
  [-2, -10, 16],
];
const LEAVES: readonly Ball[] = [
  [-0.4, -0.3, -0.9],
  [0.05, -0.56, 0.2],
  [0.36, -0.1, 0.8],
];
const PETALS = ["#ff9ec4", "#ffffff", "#ffe9a6", "#ffffff"];

function foliage(c: Context, balls: readonly Ball[], color: string, light: string): void {
  const whole = union(...balls.map((ball) => ellipse(...ball)));
  fill(c, whole, shade(color, 0.3));
  inside(c, whole, () => {
    for (const [x, y, radius] of balls) {
      const top = verticalFade(c, y - radius, y + radius * 0.5, blend(color, light, 0.55), color);
      dot(c, x, y + 1, radius, shade(color, 0.2));
      dot(c, x - 1, y - radius * 0.12, radius * 0.9, top);
      for (const [across, down, turn] of LEAVES)
        oval(c, x + across * radius, y + down * radius, radius * 0.15, radius * 0.085, light, turn);
    }
  });
}

function greenery(c: Context, balls: readonly Ball[], { leaves, night }: World, vary: () => number): void {
  const color = blend(leaves, night ? "#2d6a66" : "#78c842", vary() * 0.7);
  foliage(c, balls, color, blend(color, "#d8f56a", night ? 0.24 : 0.5));
}

function trunk(c: Context, world: World): void {
  footing(c, 38);
  toy(c, "M-7-40H7Q6-8 12 0Q0 5-12 0Q-6-8-7-40Z", lit(world, "#a1643a"), { edge: 0, depth: 0 });
}

function petalColor(world: World, vary: () => number): string {
  return lit(world, PETALS[Math.floor(vary() * PETALS.length)] ?? "#ffffff");
}

const bush: DrawProp = (c, world, vary) => {
  footing(c, 42);
  greenery(c, BUSH, world, vary);
};

export const GARDEN_PROPS = {
  bush,

  tree(c, world, vary) {
    trunk(c, world);
    greenery(c, CROWN, world, vary);
  },

  blossom(c, world) {
    trunk(c, world);
    foliage(c, CROWN, lit(world, "#ff9fbd"), lit(world, "#ffe3ec"));
    for (const angle of angles(7))
      dot(c, Math.cos(angle) * 26, -60 + Math.sin(angle * 2) * 18, 2.4, lit(world, "#ffffff"));
  },

  floweringBush(c, world, vary) {
    bush(c, world, vary);
    const color = petalColor(world, vary);
    for (const [x, y] of BUSH) flower(c, x * 0.9, y * 1.2, 3.6, color);
  },

  flower(c, world, vary) {
    line(c, "M0 0V-16M0-2L7-8M0-2L-7-8", lit(world, "#2f8a42"), 3);
    flower(c, 0, -19, 5.4, petalColor(world, vary));
  },

  tuft(c, { night }) {
    const blades = "M-9 0Q-9-8-13-12Q-5-11-3-5Q-4-12 0-18Q4-12 3-5Q6-11 13-12Q9-7 9 0Z";
    fill(c, blades, night ? "#24495a" : "#1e7a3c55");
  },

  ivy(c, world, vary) {
    for (let leaf = 0; leaf < 6; leaf++) {
      const shape = moved("M0 0Q-11-9 0-21Q11-9 0 0Z", leaf * 9 - 22, 0, leaf % 2 ? 0.9 : 2.3);
      toy(c, shape, lit(world, blend("#2f9a48", "#7fd052", vary())), { edge: 0, depth: 2 });
    }
    flower(c, 2, -1, 4, lit(world, "#ffffff"));
  },

  fence(c, world) {
    box(c, -48, -2, 100, 7, 4, SHADOW);
    box(c, -48, -22, 96, 7, 3, lit(world, "#ead7b4"));
    for (let x = -44; x < 44; x += 19) fill(c, `M${x} 0V-28l6-8l6 8V0Z`, lit(world, "#fff7e2"));
  },

  cottage(c, world) {
    const roof = "M-32-82H32Q36-82 38-77L52-48Q53-42 46-42H-46Q-53-42-52-48L-38-77Q-36-82-32-82Z";
    const tiles = `M-66-72${"q7 8 14 0".repeat(9)}M-60-60${"q7 8 14 0".repeat(9)}`;
    footing(c, 56);
    box(c, 18, -92, 14, 30, 3, lit(world, "#b5563c"));
    box(c, -40, -52, 80, 54, 6, lit(world, "#fff0cf"));
    box(c, -40, -50, 80, 14, 0, lit(world, "#e6c79a"));
    const marks = (): void => line(c, tiles, lit(world, "#d24c3a"), 2);
    toy(c, roof, lit(world, "#f2694a"), { edge: 0, depth: 6, marks });
    box(c, -26, -30, 20, 32, [10, 10, 0, 0], lit(world, "#1d9a9a"));
    if (world.night) glow(c, 18, -21, 46, "#ffc45c99");
    dot(c, 18, -21, 10, lit(world, "#c98648"));
    dot(c, 18, -21, 7.5, "#ffe27a");
  },

  cloud(c, { night }) {
    const shape = union(roundRect(-52, -22, 104, 24, 12), ellipse(-16, -24, 21), ellipse(16, -20, 16));
    fill(c, shape, night ? "#2b3c6b" : "#d9f1fa");
    inside(c, shape, () => fill(c, moved(shape, 0, -5), night ? "#364a7d" : "#ffffff"));
  },

  firefly(c) {
    glow(c, 0, -12, 18, "#eaff7a99");
    dot(c, 0, -12, 2.6, "#fbffc9");
  },

  lantern(c) {
    glow(c, 0, -44, 74, "#ffc45c88");
    box(c, -3, -36, 6, 38, 2, "#46394f");
    box(c, -10, -58, 20, 25, 6, "#ffe9a6");
    fill(c, "M-15-56L0-69L15-56Z", "#46394f");
  },
} satisfies Record<string, DrawProp>;
