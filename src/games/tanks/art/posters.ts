import { type Artwork, centred } from "../../../render/artwork.ts";
import { at, type Context, fill, line, verticalFade } from "../../../render/brush.ts";
import { drawPlain } from "../../../render/poster-parts.ts";
import { enemyDesign, paintedTankDesign } from "./designs.ts";
import { FIREBALL } from "./explosion.ts";
import { MUZZLE_FLASH } from "./flashes.ts";
import { SIDES } from "./kit/forms.ts";
import { drawDesign, plainDesign, toyDesign } from "./kit/piece.ts";
import { TREAD, TREAD_LENGTH } from "./marks.ts";
import { bulletPiece, shapePiece } from "./shapes.ts";
import { shellPiece } from "./shots.ts";
import type { Build } from "./tank/build.ts";
import { PAINTS, wornPaint } from "./tank/paints.ts";

// Each is drawn about the origin, and is about 100 units high.

/** Sand in long waves, which reaches well beyond any tile. */
function drawDunes(c: Context): void {
  const [light, dark] = ["#f9d68f", "#eaa94f"];
  drawPlain(c, light);
  for (let y = -190; y < 220; y += 62) {
    const ridge = `M-400 ${y}${"q40-26 90-6t110-4".repeat(4)}`;
    fill(c, `${ridge}v60H-400z`, verticalFade(c, y - 26, y + 16, dark, `${dark}00`));
    line(c, ridge, "#fff0c4", 1.4);
  }
}

/** With its tracks behind it and its shells before it. */
function drawAdvance(
  c: Context,
  { upgrades, paint }: Build,
  x: number,
  y: number,
  size: number,
  turn: number,
): void {
  at(c, x, y, size, turn, () => {
    for (let print = 0; print < 8; print++)
      for (const side of SIDES)
        drawDesign(c, plainDesign(TREAD), side * 19, 34 + print * TREAD_LENGTH * 0.9, 0.9);
    drawDesign(c, paintedTankDesign(paint, upgrades), 0, 0);
  });
}

const PLAIN_SHELL = plainDesign(
  shellPiece({
    barrels: 1,
    isLight: false,
    pierces: false,
    bursts: false,
    isCharged: false,
    hasBounced: false,
  }),
);

export const POSTERS = {
  cover: centred(150, 100, (c, outfit) => {
    drawDunes(c);
    drawDesign(c, plainDesign(FIREBALL), 24, -30, 0.36);
    drawDesign(c, enemyDesign("dart"), 57, -17, 0.7, 0.4);
    drawDesign(c, enemyDesign("block"), 42, 27, 0.7, -0.12);
    drawDesign(c, enemyDesign("pebble"), -56, -32, 0.62, -0.15);
    drawAdvance(c, { upgrades: {}, paint: PAINTS[wornPaint(outfit)] }, -30, 14, 1.05, 0.75);
    drawDesign(c, plainDesign(MUZZLE_FLASH), 4, -22.5, 0.8, 0.75);
  }),
  original: centred(170, 100, (c, outfit) => {
    drawDunes(c);
    drawAdvance(c, { upgrades: {}, paint: PAINTS[wornPaint(outfit)] }, 0, 16, 0.95, 0);
    drawDesign(c, toyDesign(bulletPiece(13)), 0, -37);
    drawDesign(c, toyDesign(shapePiece("circle", 36)), -57, -12);
    drawDesign(c, toyDesign(shapePiece("triangle", 34)), 57, -22);
    drawDesign(c, toyDesign(shapePiece("rectangle", 24)), 54, 28);
  }),
  waves: centred(170, 100, (c, outfit) => {
    drawDunes(c);
    drawDesign(c, enemyDesign("fortress"), 56, -2, 0.4, 0.1);
    drawDesign(c, enemyDesign("gunner"), -63, -18, 0.66, -0.3);
    drawDesign(c, enemyDesign("pebble"), -64, 29, 0.62, 0.1);
    for (const side of SIDES) drawDesign(c, PLAIN_SHELL, -12 + side * 27, -27, 0.75, side * 0.5);
    const upgrades = { twin: 1, spread: 1, armour: 1, rate: 1 } as const;
    drawAdvance(c, { upgrades, paint: PAINTS[wornPaint(outfit)] }, -12, 12, 0.88, 0);
  }),
} satisfies Record<string, Artwork>;
