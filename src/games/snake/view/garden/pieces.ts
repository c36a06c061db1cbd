import type { Direction } from "../../../../engine/direction.ts";
import { at, type Context, glow } from "../../../../render/brush.ts";
import { cachedSprite, drawSprite, type SpriteDesign } from "../../../../render/sprite-cache.ts";
import type { Look, Surface } from "../../../../render/surface.ts";
import type { WorldName } from "../../../../render/worlds.ts";
import {
  drawBlast,
  drawBridge,
  drawCrate,
  drawCurrent,
  drawGate,
  drawHedgehog,
  drawIce,
  drawKey,
  drawLowGate,
  drawMagnet,
  drawMine,
  drawPad,
  drawRails,
  drawShell,
  drawStream,
} from "../../art/board-pieces.ts";
import { fruitIn } from "../../art/fruit.ts";
import { drawBeetle, drawLemon, drawPoison, drawPortal, PORTAL_COLORS } from "../../art/pieces.ts";
import { drawGolden, drawOpenExit, drawShutExit } from "../../art/prizes.ts";
import type { Point } from "../../rules/grid.ts";
import { FLAT_ITEMS } from "../flat/items.ts";
import { angleOf } from "../links.ts";
import type { PieceName, Pose } from "../painter.ts";
import { artSprite, setOff } from "./sprites.ts";

type DrawArt = (c: Context, way: Direction, phase: number, world: WorldName, look: Look) => void;

const ART: Readonly<Record<PieceName, DrawArt>> = {
  fruit: (c, _way, _phase, world, { outfit }) => at(c, 0, 0, 1.06, 0, () => fruitIn(world, outfit)(c)),
  poison: drawPoison,
  beetle: drawBeetle,
  lemon: drawLemon,
  portal(c, _way, phase) {
    // Opened wide, to hold a fruit.
    c.scale(1.85, 1.55);
    drawPortal(c, PORTAL_COLORS[phase]);
  },
  key: (c) => at(c, 0, 0, 1.1, 0, () => drawKey(c)),
  gate: drawGate,
  lowGate: drawLowGate,
  crate: drawCrate,
  pad: drawPad,
  current: (c, way, phase, world) => drawCurrent(c, angleOf(way), phase, { isLava: world === "volcano" }),
  ice: (c, _way, _phase, world, { theme }) =>
    drawIce(c, theme.world?.pieceRim ? "clear" : world === "glacier" || world === "pond" ? "deep" : "pale"),
  bridge(c) {
    drawStream(c);
    drawBridge(c);
  },
  deck: drawBridge,
  rails: drawRails,
  hedgehog(c, way, phase) {
    c.scale(way === "left" || way === "up" ? -1.05 : 1.05, 1.05);
    drawHedgehog(c, phase);
  },
  mine: (c) => drawMine(c),
  litMine: (c) => drawMine(c, true),
  shell: (c, way) => at(c, 0, 0, 1.12, 0, () => drawShell(c, angleOf(way))),
  magnet: (c, way) => drawMagnet(c, angleOf(way)),
  golden: drawGolden,
  exit: drawShutExit,
  openExit: drawOpenExit,
  blast: (c) => at(c, 0, 0, 1.7, 0, () => drawBlast(c)),
};

/** In cells, with any glow or rim. */
const REACH: Partial<Record<PieceName, number>> = {
  fruit: 0.95,
  poison: 0.76,
  portal: 1.15,
  blast: 1.85,
  openExit: 1.15,
};
const USUAL_REACH = 0.8;
/** These lie flat, so nothing sets them off from the ground. */
const FLOOR: readonly PieceName[] = ["ice", "current", "pad", "exit", "openExit"];

function designOf(look: Look, name: PieceName, { way = "right", phase = 0 }: Pose): SpriteDesign {
  const reach = REACH[name] ?? USUAL_REACH;
  if ((name === "fruit" || name === "poison") && look.pictures[name]) {
    const paint = (sprite: Surface): void => FLAT_ITEMS[name](sprite, [0, 0], 1);
    const picture = { reach: { x: reach, y: reach }, paint };
    // Over a background it has a halo already.
    return look.pictures.background ? picture : setOff(look, picture);
  }
  const { world } = look.theme;
  const art = artSprite(reach, 1, (c) => ART[name](c, way, phase, world?.name ?? "garden", look));
  const piece = FLOOR.includes(name) ? art : setOff(look, art);
  if (name !== "fruit") return piece;
  return {
    reach: piece.reach,
    paint(sprite) {
      const { context } = sprite;
      at(context, 0, 0, 1, 0, () => piece.paint(sprite));
      context.globalCompositeOperation = "destination-over";
      glow(context, 0, 0, 0.95, world?.pieceRim ? "#fff8c950" : "#fff8c9aa");
    },
  };
}

export function drawPiece(
  surface: Surface,
  name: PieceName,
  [x, y]: Point,
  size: number,
  pose: Pose = {},
): void {
  const key = `${name} ${pose.way} ${pose.phase}`;
  const fullGrown = cachedSprite(surface, key, () => designOf(surface.look, name, pose));
  if (name !== "fruit" || size === 1) {
    drawSprite(surface, fullGrown, x, y, size);
    return;
  }
  // Fruit breathes all the time, and scaling a sprite costs several times as much as copying one.
  const percent = Math.round(size * 100);
  const reach = (REACH[name] ?? USUAL_REACH) * size;
  const sprite = cachedSprite(surface, `${name} ${percent}`, () => ({
    reach: { x: reach, y: reach },
    paint: (blank) => drawSprite(blank, fullGrown, 0, 0, percent / 100),
  }));
  drawSprite(surface, sprite, x, y);
}
