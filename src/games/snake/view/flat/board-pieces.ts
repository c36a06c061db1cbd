import { fill, line } from "../../../../render/brush.ts";
import { ellipse, moved, roundRect, type Shape, star, union } from "../../../../render/shapes.ts";
import { cachedSprite, drawSprite } from "../../../../render/sprite-cache.ts";
import type { Surface } from "../../../../render/surface.ts";
import type { FieldColors } from "../../../../render/theme.ts";
import { keyShape, MAGNET_SHAPE, QUILLS, SHELL_SHAPE, SNOUT } from "../../art/board-pieces.ts";
import { CROWN } from "../../art/prizes.ts";
import type { Point } from "../../rules/grid.ts";
import { angleOf } from "../links.ts";
import type { BoardPieceName, Pose } from "../painter.ts";

/** A shape at 100 units to a cell, filled inside an outline or, if it has a width, stroked. */
type Layer = readonly [shape: Shape, color: keyof FieldColors, width?: number];

const lock = (y: number): Layer[] => [
  [roundRect(-17, y - 17, 34, 34, 4), "treat"],
  [`M0 ${y - 6}V${y + 6}`, "ink", 8],
];

const mine = (fuse: keyof FieldColors): Layer[] => [
  ["M14-22Q24-46 44-38", "ink", 17],
  ["M14-22Q24-46 44-38", fuse, 8],
  [ellipse(-4, 8, 36), "danger"],
  [ellipse(-15, -3, 9), "paper"],
];

const rails = (): Layer[] => [[union(roundRect(-54, -57, 108, 13), roundRect(-54, 44, 108, 13)), "treat"]];

const deck = (): Layer[] => [
  [roundRect(-50, -46, 100, 92), "paper"],
  ["M-25-44V44M0-44V44M25-44V44", "ink", 5],
  ...rails(),
];

const LAYERS: Readonly<Record<BoardPieceName, () => Layer[]>> = {
  key: () => [
    [keyShape(), "treat"],
    ["M-19-18v.1", "ink", 16],
  ],
  gate: () => [
    ["M-44-44h14v88h-14ZM-7-44h14v88h-14ZM30-44h14v88h-14ZM-44-30h88v12h-88ZM-44 20h88v12h-88Z", "paper"],
    ...lock(2),
  ],
  lowGate: () => [
    ["M-46-30h13v74h-13ZM33-30h13v74h-13ZM-46 8h92v11h-92ZM-46 30h92v11h-92Z", "paper"],
    ...lock(25),
  ],
  crate: () => [
    [roundRect(-42, -42, 84, 84), "treat"],
    ["M-28-28H28V28H-28ZL28 28M28-28L-28 28", "ink", 7],
  ],
  pad: () => [
    ["M-42-18V-42H-18M18-42H42V-18M42 18V42H18M-18 42H-42V18", "ink", 17],
    ["M-42-18V-42H-18M18-42H42V-18M42 18V42H18M-18 42H-42V18", "treat", 9],
    [roundRect(-9, -9, 18, 18), "treat"],
  ],
  current: () => [["M-34-30L-4 0L-34 30M2-30L32 0L2 30", "rival", 13]],
  ice: () => [["M-44-44H44V44H-44ZM-26 4L4-26M-20 24L24-20M12 26L26 12", "rival", 6]],
  bridge: deck,
  deck,
  rails,
  hedgehog: () => [
    [QUILLS, "danger"],
    [SNOUT, "paper"],
    ["M22 9v.1", "ink", 11],
  ],
  mine: () => mine("paper"),
  litMine: () => mine("treat"),
  shell: () => [[SHELL_SHAPE, "paper"]],
  magnet: () => [
    [MAGNET_SHAPE, "prize"],
    ["M18-40H38V-14H18ZM18 14H38V40H18Z", "paper"],
  ],
  golden: () => [
    [moved(CROWN, 0, 8), "treat"],
    [ellipse(0, 14, 32), "treat"],
    [star(4, 17, 6, 0, 14), "paper"],
  ],
  exit: () => [
    [ellipse(0, 0, 42), "paper"],
    ["M-14-38V38M14-38V38", "ink", 7],
  ],
  openExit: () => [
    [ellipse(0, 0, 50), "treat"],
    [ellipse(0, 0, 30), "ink"],
    ["M0 6V-22L20-13L0-4", "paper", 8],
  ],
  blast: () => [
    [star(11, 170, 110), "danger"],
    [star(9, 100, 64), "treat"],
  ],
};

const OUTLINE = 11;
const HALO = 30;

export function drawBoardPiece(
  surface: Surface,
  name: BoardPieceName,
  at: Point,
  size: number,
  { way = "right" }: Pose,
): void {
  const reach = name === "blast" ? 1.9 : 0.7;
  const sprite = cachedSprite(surface, `${name} ${way}`, () => ({
    reach: { x: reach, y: reach },
    paint({ context, look: { theme, pictures } }) {
      const layers = LAYERS[name]();
      context.scale(0.01, 0.01);
      if (name !== "hedgehog") context.rotate(angleOf(way));
      else if (way === "left" || way === "up") context.scale(-1, 1);
      if (pictures.background) for (const [shape] of layers) line(context, shape, theme.field.paper, HALO);
      for (const [shape, color, width] of layers) {
        line(context, shape, theme.field[width ? color : "ink"], width ?? OUTLINE);
        if (!width) fill(context, shape, theme.field[color]);
      }
    },
  }));
  drawSprite(surface, sprite, ...at, size);
}
