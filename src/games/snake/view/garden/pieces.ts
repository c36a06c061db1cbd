import { at, type Context, glow } from "../../../../render/brush.ts";
import { cachedSprite, drawSprite, type SpriteDesign } from "../../../../render/sprite-cache.ts";
import type { Look, Surface } from "../../../../render/surface.ts";
import { drawApple, drawBeetle, drawLemon, drawPoison, drawPortal } from "../../art/pieces.ts";
import type { Point } from "../../rules/grid.ts";
import { FLAT_PIECES } from "../flat/items.ts";
import type { PieceName } from "../painter.ts";
import { artSprite, setOff } from "./sprites.ts";

const ART: Readonly<Record<PieceName, (c: Context) => void>> = {
  fruit: (c) => at(c, 0, 0, 1.06, 0, () => drawApple(c)),
  poison: drawPoison,
  beetle: drawBeetle,
  lemon: drawLemon,
  portal(c) {
    // Opened wide, to hold a fruit.
    c.scale(1.85, 1.55);
    drawPortal(c);
  },
};

/** In cells, with any glow or rim. */
const REACH: Readonly<Record<PieceName, number>> = {
  fruit: 0.95,
  poison: 0.76,
  beetle: 0.66,
  lemon: 0.66,
  portal: 1.15,
};

function designOf(look: Look, name: PieceName): SpriteDesign {
  const reach = REACH[name];
  if ((name === "fruit" || name === "poison") && look.pictures[name]) {
    const paint = (sprite: Surface): void => FLAT_PIECES[name](sprite, [0, 0], 1);
    const picture = { reach: { x: reach, y: reach }, paint };
    // Over a background it has a halo already.
    return look.pictures.background ? picture : setOff(look, picture);
  }
  const piece = setOff(look, artSprite(reach, 1, ART[name]));
  if (name !== "fruit") return piece;
  return {
    reach: piece.reach,
    paint(sprite) {
      const { context } = sprite;
      at(context, 0, 0, 1, 0, () => piece.paint(sprite));
      context.globalCompositeOperation = "destination-over";
      glow(context, 0, 0, 0.95, look.theme.world?.night ? "#fff8c950" : "#fff8c9aa");
    },
  };
}

export function drawPiece(surface: Surface, name: PieceName, [x, y]: Point, size: number): void {
  const fullGrown = (): ImageBitmap => cachedSprite(surface, name, () => designOf(surface.look, name));
  const percent = Math.round(size * 100);
  // Fruit breathes all the time, and scaling a sprite costs several times as much as copying one.
  const sprite =
    percent === 100
      ? fullGrown()
      : cachedSprite(surface, `${name} ${percent}`, () => ({
          reach: { x: REACH[name] * size, y: REACH[name] * size },
          paint: (blank) => drawSprite(blank, fullGrown(), 0, 0, percent / 100),
        }));
  drawSprite(surface, sprite, x, y);
}
