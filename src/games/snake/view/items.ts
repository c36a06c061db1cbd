import { addDisc, addStar, fillDisc, fillOutlined, sharpRect } from "../../../render/paint.ts";
import type { Surface } from "../../../render/surface.ts";
import type { Point } from "../rules/grid.ts";
import { OUTLINE } from "./body.ts";
import { drawCross } from "./face.ts";

/** Fills the current path with a player's square picture, so that the item keeps its outline. */
function fillWithPicture(surface: Surface, picture: HTMLImageElement, [x, y]: Point, radius: number): void {
  const { context } = surface;
  fillOutlined(surface, surface.look.theme.field.paper, OUTLINE);
  context.save();
  context.clip();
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

/** `size` is 1 for a full-grown fruit. */
export function drawFruit(surface: Surface, at: Point, size: number): void {
  const { theme, pictures } = surface.look;
  surface.context.beginPath();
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

export function drawPoison(surface: Surface, at: Point): void {
  const { theme, pictures } = surface.look;
  surface.context.beginPath();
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
