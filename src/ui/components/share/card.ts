import type { LabelledValue } from "../../../app/format.ts";
import { at, box, type Context, verticalFade } from "../../../render/brush.ts";
import { blankSheet } from "../../../render/canvas.ts";
import { drawLogo, widthOf, write } from "../../../render/lettering.ts";
import { drawStar } from "../../../render/poster-parts.ts";
import type { Look } from "../../../render/surface.ts";
import { GARDEN } from "../../../render/worlds.ts";
import { drawBoard, drawHero, drawHonours, type Stage } from "./stage.ts";
import type { CardWords } from "./words.ts";

// A card is laid out 540 by 675, which is the tallest shape that feeds show whole, and drawn twice as large.

const WHOLE = new DOMRect(0, 0, 540, 675);
const SHARPNESS = 2;
const LOGO = new DOMRect(0, 0, 180, 100);
const HERO = new DOMRect(0, 336, 196, 166);
const PANEL = new DOMRect(22, 492, 496, 146);
const MIDDLE = WHOLE.width / 2;

const INK = "#2b1a33";
const MUTED = "#6b4f45";

function blankCard(): OffscreenCanvasRenderingContext2D {
  const c = blankSheet(WHOLE.width * SHARPNESS, WHOLE.height * SHARPNESS);
  c.scale(SHARPNESS, SHARPNESS);
  return c;
}

/** All that does not change as a name is typed. */
export function paintBackdrop(stage: Stage, look: Look): OffscreenCanvas {
  const c = blankCard();
  const { world = GARDEN } = look.theme;
  // A tall board has room beside the logo.
  const isTall = stage.board.width < stage.board.height * 0.8;
  const board = isTall ? new DOMRect(178, 26, 336, 436) : new DOMRect(156, 98, 360, 364);
  drawBoard(c, stage, { whole: WHOLE, board, labels: [LOGO, HERO, PANEL] }, look, world);
  drawHero(c, stage, HERO, look, world);
  const { x, y, width, height } = PANEL;
  box(c, x, y + 12, width, height, 28, "#1c0f1640");
  box(c, x, y + 7, width, height, 28, "#dfbf8f");
  box(c, x, y, width, height, 28, "#fff8e7");
  return c.canvas;
}

function drawScore(c: Context, [label, score]: LabelledValue, x: number, width: number): void {
  write(c, label, x, PANEL.y + 26, { size: 23, color: "#08757a", width });
  write(c, score, x, PANEL.y + 68, { size: 60, color: INK, width });
}

/** One score with what it has earned, or several side by side, with a star on the winner's corner. */
function drawScores(c: Context, { scores, winner }: CardWords, stage: Stage): void {
  const hasHonours = scores.length === 1 && (stage.medal ?? stage.stars) !== undefined;
  const column = (PANEL.width - 24) / (hasHonours ? 2 : scores.length);
  const middleOf = (index: number): number => PANEL.x + 12 + (index + 0.5) * column;
  for (const [index, score] of scores.entries()) {
    drawScore(c, score, middleOf(index), column - 30);
    if (index > 0) box(c, middleOf(index - 0.5) - 11, PANEL.y + 65, 22, 8, 4, "#dfbf8f");
  }
  if (hasHonours) at(c, middleOf(1) - 6, PANEL.y + 50, 1, 0, () => drawHonours(c, stage));
  if (winner !== undefined)
    at(c, winner ? PANEL.right - 14 : PANEL.x + 14, PANEL.y + 4, 0.56, 0.2, () => drawStar(c));
}

/** It looks like the app's main button, and hangs over the panel's edge. */
function drawCall(c: Context, call: string): void {
  const width = Math.min(440, widthOf(c, call, 21) + 52);
  const [x, y] = [MIDDLE - width / 2, PANEL.bottom - 16];
  box(c, x, y + 6, width, 38, 17, "#d47a0c");
  box(c, x, y, width, 38, 17, verticalFade(c, y + 15, y + 23, "#ffdc55", "#ffc629"));
  write(c, call, MIDDLE, y + 19, { size: 21, color: "#4a2206", width: width - 36 });
}

export function paintCard(backdrop: OffscreenCanvas, words: CardWords, stage: Stage): Promise<Blob> {
  const c = blankCard();
  c.drawImage(backdrop, 0, 0, WHOLE.width, WHOLE.height);
  drawLogo(c, words.logo, 92, 48, 42);
  drawScores(c, words, stage);
  write(c, words.caption, MIDDLE, PANEL.y + 112, { size: 17, color: MUTED, width: 456 });
  drawCall(c, words.call);
  return c.canvas.convertToBlob({ type: "image/png" });
}
