import type { Artwork } from "../artwork.ts";
import { at, box, type Context, dot, fill, glow, oval, sparkle, variation, verticalFade } from "../brush.ts";
import type { World } from "../worlds.ts";
import { lit } from "./prop-parts.ts";
import { type Prop, plant } from "./props.ts";

// The garden seen from the side, behind the menus. Its sky is the page's, so that it is there at once.

/** A landscape is laid out this high, and then scaled. Its lawn begins at the horizon. */
const HEIGHT = 400;
const HORIZON = 286;
const LAWN_ROWS = 5;

function drawStars(c: Context, width: number, height: number): void {
  const vary = variation(11);
  for (let count = 0; count < (width * height) / 2600; count++) {
    const [x, y, size] = [vary() * width, vary() * height, vary()];
    if (size > 0.88) sparkle(c, x, y, 4);
    else dot(c, x, y, 0.5 + size * 0.8, "#dfe8ffaa");
  }
}

function drawMoon(c: Context, x: number, y: number, scale: number): void {
  at(c, x, y, scale, -0.3, () => {
    glow(c, 0, 0, 70, "#cfe0ff44");
    fill(c, "M6-22A23 23 0 1 0 6 22A27 27 0 0 1 6-22Z", "#fff3c4");
  });
}

function drawHills(c: Context, width: number, world: World): void {
  const [far, near] = world.night ? ["#25406a", "#21505f"] : ["#a5dfc0", "#8ad37c"];
  oval(c, width * 0.3, HORIZON, width * 0.36, 84, far);
  oval(c, width * 0.95, HORIZON, width * 0.36, 100, far);
  oval(c, width * 0.14, HORIZON, width * 0.36, 54, near);
  oval(c, width * 0.8, HORIZON, width * 0.36, 44, near);
}

/** The playfield's chequers, in perspective. */
function drawLawn(c: Context, width: number, { night }: World): void {
  const corner = (row: number, column: number): string => {
    const depth = (row / LAWN_ROWS) ** 1.35;
    return `${width / 2 + column * (36 + 30 * depth)} ${HORIZON + (HEIGHT - HORIZON) * depth}`;
  };
  const columns = Math.ceil(width / 72);
  let chequers = "";
  for (let row = 0; row < LAWN_ROWS; row++) {
    for (let column = (row % 2) - 2 * columns; column < columns; column += 2)
      chequers += `M${corner(row, column)}L${corner(row, column + 1)}L${corner(row + 1, column + 1)}L${corner(row + 1, column)}Z`;
  }
  box(c, 0, HORIZON, width, HEIGHT, 0, night ? "#2f5a6e" : "#c3e876");
  fill(c, chequers, night ? "#274d62" : "#aedb5e");
}

function narrowGarden(width: number): Prop[] {
  return [
    ["cloud", width * 0.07, 154, 0.7],
    ["cloud", width * 0.96, 98, 0.62],
    ["cottage", width * 0.215, 242, 0.5],
    ["tree", width * 0.11, 238, 0.42],
    ["blossom", 2, 296, 0.9],
    ["bush", width * 0.15, 296, 0.6],
    ["floweringBush", width * 0.3, 292, 0.5],
    ["bush", width * 0.46, 292, 0.5],
    ["bush", width * 0.74, 294, 0.7],
    ["tree", width - 6, 304, 1.55],
    ["floweringBush", width - 50, 304, 0.62],
    ["floweringBush", 0, 402, 0.8],
    ["flower", width - 18, 394, 1.1],
    ["flower", width - 38, 386, 0.85],
    ["tuft", width - 62, 344, 0.8],
  ];
}

function wideGarden(width: number): Prop[] {
  const fence = Array.from(
    { length: 5 },
    (_, index): Prop => ["fence", width * 0.44 + index * 68, 292, 0.72],
  );
  return [
    ...fence,
    ["cloud", width * 0.06, 44, 0.95],
    ["cloud", width * 0.44, 58, 0.66],
    ["cloud", width * 0.5, 144, 0.44],
    ["cloud", width * 0.92, 106, 0.88],
    ["tree", 12, 302, 1.24],
    ["bush", width * 0.09, 298, 0.8],
    ["floweringBush", width * 0.17, 298, 0.65],
    ["bush", width * 0.26, 296, 0.65],
    ["blossom", width * 0.39, 296, 0.85],
    ["cottage", width * 0.5, 243, 0.6],
    ["tree", width * 0.5 + 52, 243, 0.46],
    ["tree", width * 0.5 - 46, 239, 0.36],
    ["bush", width * 0.81, 298, 0.8],
    ["tree", width - 55, 316, 2.15],
    ["floweringBush", width - 116, 310, 0.8],
    ["floweringBush", width - 6, 327, 0.9],
    ["floweringBush", 6, 402, 1],
    ["flower", width * 0.4, 389, 1.05],
    ["flower", width * 0.4 + 22, 381, 0.8],
    ["flower", width - 33, 394, 1.25],
    ["flower", width - 59, 385, 0.9],
    ["tuft", width - 111, 346, 0.85],
  ];
}

function nightLights(width: number): Prop[] {
  const vary = variation(2);
  const fireflies = Array.from(
    { length: width / 50 },
    (): Prop => ["firefly", vary() * width, 230 + vary() * 150, 0.7],
  );
  return [...fireflies, ["lantern", width - 92, 336, 0.8]];
}

/** Behind Home's hero. A box that is higher than wide gets more sky. */
export const landscape: Artwork = (c, boxWidth, boxHeight, world) => {
  const scale = Math.min(boxHeight / HEIGHT, boxWidth / 340);
  const width = boxWidth / scale;
  if (world.night) drawStars(c, boxWidth, boxHeight * 0.6);
  at(c, 0, boxHeight - HEIGHT * scale, scale, 0, () => {
    if (world.night) drawMoon(c, width * (width > 640 ? 0.53 : 0.78), 74, 1);
    else glow(c, width * 0.66, HORIZON - 110, 190, "#fffbe0cc");
    drawHills(c, width, world);
    drawLawn(c, width, world);
    const garden = width > 640 ? wideGarden(width) : narrowGarden(width);
    plant(c, world, world.night ? [...garden, ...nightLights(width)] : garden);
  });
};

/** Behind a menu's title. */
export const skyline: Artwork = (c, boxWidth, boxHeight, world) => {
  const scale = Math.min(1, boxHeight / 76);
  const width = boxWidth / scale;
  if (world.night) drawStars(c, boxWidth, boxHeight);
  at(c, 0, boxHeight, scale, 0, () => {
    const hill = verticalFade(c, -30, 0, lit(world, "#a5dfc0"), lit(world, "#8ad37c"));
    oval(c, width * 0.86, 8, width * 0.3, 30, hill);
    const props: Prop[] = [
      ["cloud", width - 90, -46, 0.45],
      ["bush", width - 120, 6, 0.6],
      ["floweringBush", width - 68, 6, 0.6],
      ["tree", width - 22, 8, 0.7],
    ];
    const more: Prop[] = [
      ["cloud", width * 0.58, -34, 0.55],
      ["cottage", width - 330, 2, 0.55],
      ["fence", width - 262, 3, 0.6],
      ["blossom", width - 196, 6, 0.6],
    ];
    plant(c, world, width > 760 ? [...props, ...more] : props);
  });
};
