import { at, type Context, fill, gloss, glow, line, oval, toy } from "../../../render/brush.ts";
import { INK } from "../../../render/color.ts";
import { ellipse, roundRect } from "../../../render/shapes.ts";
import { keyIn, type Outfit } from "../../../render/surface.ts";
import type { WorldName } from "../../../render/worlds.ts";
import type { Point } from "../rules/grid.ts";
import { drawApple, drawGroundShadow } from "./pieces.ts";

// Each fills a cell of 100 units, about the origin. None is yellow or violet, as a lemon, the golden fruit and poison are.

const CHERRIES: readonly Point[] = [
  [-22, 16],
  [22, 22],
];
const MELON_PIPS: readonly Point[] = [
  [-17, -5],
  [0, 4],
  [17, -5],
];
const STRAWBERRY_SEEDS: readonly Point[] = [
  [-22, -2],
  [0, 2],
  [22, -2],
  [-11, 17],
  [11, 17],
  [0, 31],
];

function drawLeaf(c: Context, shape: string): void {
  toy(c, shape, "#4fc63f", { edge: 8, depth: 5 });
}

function drawCherries(c: Context, { shadow = true } = {}): void {
  if (shadow) drawGroundShadow(c, 42);
  line(c, "M-23 4Q-16-26 6-41Q20-20 23 8", "#1f5226", 9);
  drawLeaf(c, "M6-41Q26-54 44-34Q22-22 6-41Z");
  for (const [x, y] of CHERRIES) {
    toy(c, ellipse(x, y, 23), "#ee2456", { depth: 8 });
    gloss(c, x - 8, y - 9, 7, 4.5);
  }
}

function drawMelon(c: Context, { shadow = true } = {}): void {
  function marks(): void {
    fill(c, "M-39-19H39C39 41-39 41-39-19Z", "#eaffc9");
    fill(c, "M-34-19H34C34 34-34 34-34-19Z", "#ff4560");
    for (const [x, y] of MELON_PIPS) oval(c, x, y, 3.6, 6, INK, -x / 40);
  }
  if (shadow) drawGroundShadow(c);
  at(c, 0, 0, 1, -0.28, () => toy(c, "M-47-18H47C47 56-47 56-47-18Z", "#2ea84a", { depth: 5, marks }));
}

function drawStrawberry(c: Context, { shadow = true } = {}): void {
  if (shadow) drawGroundShadow(c, 26);
  toy(c, "M0-28C26-36 42-22 37-2C32 20 14 46 0 46C-14 46-32 20-37-2C-42-22-26-36 0-28Z", "#fa3a4e");
  for (const [x, y] of STRAWBERRY_SEEDS) oval(c, x, y, 3, 4.4, "#ffeaa0");
  drawLeaf(c, "M0-34L-4-47H5L6-34L30-36L21-24L26-14L9-20L0-9L-9-20L-26-14L-21-24L-30-36Z");
}

function drawPear(c: Context, { shadow = true } = {}): void {
  if (shadow) drawGroundShadow(c, 32);
  line(c, "M0-32Q0-42-6-47", "#4d2716", 8);
  toy(c, "M0-36C18-36 16-14 25-4C46 18 32 45 0 45C-32 45-46 18-25-4C-16-14-18-36 0-36Z", "#7fd334", {
    // A red cheek, which shows on grass.
    marks: () => glow(c, 20, 20, 40, "#f2493fff"),
  });
  drawLeaf(c, "M4-38Q18-52 37-40Q22-26 4-38Z");
  gloss(c, -17, 8, 10, 5.5, -1.1);
}

function drawPineapple(c: Context, { shadow = true } = {}): void {
  const lattice = "M-40-20L30 50M-20-26L50 44M-50-4L10 56M40-20L-30 50M20-26L-50 44M50-4L-10 56";
  if (shadow) drawGroundShadow(c, 30);
  drawLeaf(c, "M-14-10L-34-36L-13-32L-15-48L0-37L15-48L13-32L34-36L14-10Z");
  toy(c, roundRect(-32, -18, 64, 63, 28), "#f58a1f", { marks: () => line(c, lattice, "#a8480f99", 4) });
  gloss(c, -14, -4, 7, 4);
}

export const FRUITS = {
  apple: drawApple,
  cherries: drawCherries,
  melon: drawMelon,
  strawberry: drawStrawberry,
  pear: drawPear,
  pineapple: drawPineapple,
} satisfies Record<string, typeof drawApple>;

type FruitId = keyof typeof FRUITS;

const LOCAL_FRUIT: Readonly<Record<WorldName, FruitId>> = {
  garden: "apple",
  pond: "cherries",
  desert: "melon",
  glacier: "strawberry",
  cavern: "pear",
  volcano: "pineapple",
};

/** The fruit that the player has chosen, or else the one that grows in a world. */
export function fruitIn(world: WorldName, { fruit }: Outfit = {}): typeof drawApple {
  return FRUITS[keyIn(FRUITS, fruit) ?? LOCAL_FRUIT[world]];
}
