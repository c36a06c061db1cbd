import {
  addDisc,
  addStar,
  fillDisc,
  fillOutlined,
  sharpRect,
  stroke,
  strokeOutlined,
} from "../../../../render/paint.ts";
import type { Surface } from "../../../../render/surface.ts";
import type { Point } from "../../rules/grid.ts";
import type { ItemName } from "../painter.ts";
import { OUTLINE } from "./body.ts";
import { drawCross } from "./face.ts";

/** Fills the current path with a player's square picture, so that the item keeps its outline. */
function fillWithPicture(surface: Surface, picture: HTMLImageElement, [x, y]: Point, radius: number): void {
  const { context } = surface;
  fillOutlined(surface, surface.look.theme.field.paper, OUTLINE);
  context.save();
  context.clip();
  context.imageSmoothingEnabled = true;
  context.drawImage(picture, x - radius, y - radius, 2 * radius, 2 * radius);
  context.restore();
}

/** Fills the dots of a 3 × 3 LCD glyph that are marked with `#`. */
function drawGlyph(surface: Surface, [x, y]: Point, dots: string, color: string): void {
  const size = 0.26;
  for (const [index, dot] of [...dots].entries()) {
    const [column, row] = [index % 3, Math.floor(index / 3)];
    if (dot === "#") sharpRect(surface, x + (column - 1.5) * size, y + (row - 1.5) * size, size, size);
  }
  fillOutlined(surface, color, surface.look.pictures.background ? OUTLINE : 0.01);
}

function drawApple(surface: Surface, [x, y]: Point, size: number): void {
  const { context, look } = surface;
  const { prize, player, paper } = look.theme.field;
  addDisc(surface, x - 0.08 * size, y + 0.06 * size, 0.34 * size);
  addDisc(surface, x + 0.08 * size, y + 0.06 * size, 0.34 * size);
  fillOutlined(surface, prize, OUTLINE);
  fillDisc(surface, x - 0.17 * size, y - 0.05 * size, 0.07 * size, paper);
  context.beginPath();
  context.ellipse(x + 0.13 * size, y - 0.36 * size, 0.15 * size, 0.07 * size, -0.6, 0, 2 * Math.PI);
  fillOutlined(surface, player, OUTLINE * 0.8);
}

function drawFruit(surface: Surface, at: Point, size: number): void {
  const { theme, pictures } = surface.look;
  if (pictures.fruit) {
    addDisc(surface, ...at, 0.5 * size);
    fillWithPicture(surface, pictures.fruit, at, 0.5 * size);
  } else if (theme.pieces === "pixels") {
    drawGlyph(surface, at, ".#.#.#.#.", theme.field.prize);
  } else if (theme.pieces === "blocks") {
    addDisc(surface, ...at, 0.4 * size);
    fillOutlined(surface, theme.field.prize, OUTLINE);
  } else {
    drawApple(surface, at, size);
  }
}

function drawPoison(surface: Surface, at: Point): void {
  const { theme, pictures } = surface.look;
  if (pictures.poison) {
    addStar(surface, ...at, 8, 0.58, 0.42);
    fillWithPicture(surface, pictures.poison, at, 0.58);
  } else if (theme.pieces === "pixels") {
    drawGlyph(surface, at, "#.#.#.#.#", theme.field.danger);
  } else {
    addStar(surface, ...at, 8, 0.47, 0.3);
    fillOutlined(surface, theme.field.danger, OUTLINE);
    drawCross(surface, ...at, 0.11, theme.field.ink);
  }
}

function drawBeetle(surface: Surface, [x, y]: Point): void {
  const { context, look } = surface;
  const { treat, ink } = look.theme.field;
  for (const leg of [-0.22, 0, 0.22]) {
    context.moveTo(x - 0.42, y + leg);
    context.lineTo(x + 0.42, y - leg);
  }
  strokeOutlined(surface, 0.06, treat, OUTLINE);
  context.beginPath();
  addDisc(surface, x, y - 0.28, 0.14);
  addDisc(surface, x, y + 0.04, 0.27);
  fillOutlined(surface, treat, OUTLINE);
  for (const side of [-0.11, 0.11]) fillDisc(surface, x + side, y + 0.04, 0.06, ink);
}

/** A lemon with a minus sign. */
function drawLemon(surface: Surface, [x, y]: Point): void {
  const { context, look } = surface;
  context.moveTo(x - 0.48, y + 0.12);
  context.bezierCurveTo(x - 0.3, y - 0.42, x + 0.15, y - 0.42, x + 0.48, y - 0.12);
  context.bezierCurveTo(x + 0.3, y + 0.42, x - 0.15, y + 0.42, x - 0.48, y + 0.12);
  fillOutlined(surface, look.theme.field.treat, OUTLINE);
  context.beginPath();
  context.moveTo(x - 0.15, y);
  context.lineTo(x + 0.15, y);
  stroke(surface, 0.1, look.theme.field.ink);
}

function drawPortal(surface: Surface, at: Point): void {
  addDisc(surface, ...at, 0.62);
  strokeOutlined(surface, 0.08, surface.look.theme.field.rival, OUTLINE);
}

/** Each needs an empty current path. Only fruit has a size, which is 1 when it is full-grown. */
export const FLAT_ITEMS: Readonly<Record<ItemName, (surface: Surface, at: Point, size: number) => void>> = {
  fruit: drawFruit,
  poison: drawPoison,
  beetle: drawBeetle,
  lemon: drawLemon,
  portal: drawPortal,
};
