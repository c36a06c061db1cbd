import { type Direction, OPPOSITE, VECTORS } from "../../../../engine/direction.ts";
import { tint } from "../../../../render/color.ts";
import { TURN } from "../../../../render/paint.ts";
import { cachedSprite, drawSprite } from "../../../../render/sprite-cache.ts";
import type { Surface } from "../../../../render/surface.ts";
import { drawBead } from "../../art/bead.ts";
import { drawPortal } from "../../art/pieces.ts";
import { SKINS, type Skin, wornSkin } from "../../art/skins.ts";
import type { Grid } from "../../rules/grid.ts";
import { restingExpression } from "../expression.ts";
import type { Figure } from "../figure.ts";
import { drawBeads } from "../gaps.ts";
import { ahead, type Link, placeAlong } from "../links.ts";
import type { Painter } from "../painter.ts";
import { bodyOf, drawLinks } from "./body.ts";
import { drawGround, drawWalls } from "./ground.ts";
import {
  type Head,
  stampFace,
  stampHeadEdge,
  stampInTransit,
  stampMoodSigns,
  stampWholeHead,
} from "./head.ts";
import { drawPiece } from "./pieces.ts";
import { artSprite } from "./sprites.ts";
import { drawStub } from "./stub.ts";

/** A head can reach over this many links. They are drawn between its outline and its face. */
const NECK = 3;

/** Its owner's skin, but paler, since the player may wear the same. */
function ghostSkin({ look }: Surface): Skin {
  const skin = SKINS[wornSkin(look.outfit)];
  return { ...skin, id: `${skin.id} ghost`, body: tint(skin.body, 0.2) };
}

/** In a crowd a head has sprites only for the four ways, and is tilted between them. */
function headOf({ mood, expression, head, isInCrowd }: Figure, skin: Skin): Head {
  if (!isInCrowd) return { skin, mood, expression, at: head, size: 1, tilt: 0 };
  const quarters = Math.round((4 * expression.turn) / TURN);
  const squared = { ...expression, turn: ((quarters % 4) * TURN) / 4, tongue: 0, blinks: false };
  const tilt = expression.turn - (quarters * TURN) / 4;
  return { skin, mood, expression: squared, at: head, size: 1, tilt };
}

function drawSleepingTwin(surface: Surface, grid: Grid, figure: Figure): void {
  const { links, lag, extent } = figure;
  const distance = extent + lag;
  const link = links[Math.round(distance)];
  if (!link) return;
  const expression = restingExpression(
    distance % 1 > 0.5 || distance % 1 === 0 ? OPPOSITE[link.front] : link.back,
  );
  const head: Head = {
    skin: figure.skin,
    mood: "asleep",
    expression,
    at: placeAlong(links, distance),
    size: 0.86,
    tilt: 0,
  };
  stampInTransit(surface, grid, links, distance, head, stampWholeHead);
}

function drawPortalEnd(surface: Surface, { centre }: Link, side: Direction): void {
  const turn = VECTORS[side][0] === 0 ? TURN / 4 : 0;
  const end = cachedSprite(surface, `portal end ${turn}`, () =>
    artSprite(0.85, 1, (c) => {
      c.rotate(turn);
      c.scale(0.85, 1.3);
      drawPortal(c);
    }),
  );
  drawSprite(surface, end, ...ahead(centre, side, 0.6));
}

/** A portal stays open at both ends until the tail is through. */
function drawPortalEnds(surface: Surface, { links, lag, extent }: Figure): void {
  links.forEach((link, index) => {
    const next = link.portalBehind && index < extent + lag && links[index + 1];
    if (!next) return;
    drawPortalEnd(surface, link, link.back);
    drawPortalEnd(surface, next, next.front);
  });
}

function stampBead(surface: Surface, skin: Skin, { front, back, centre }: Link, size: number): void {
  const [dx, dy] = [VECTORS[front][0] - VECTORS[back][0], VECTORS[front][1] - VECTORS[back][1]];
  const turn = Math.atan2(dy, dx);
  const bead = cachedSprite(surface, `bead ${skin.id} ${turn}`, () =>
    artSprite(0.7, 1, (c) => drawBead(c, skin, turn)),
  );
  drawSprite(surface, bead, ...centre, size);
}

/** Draws a world's toys, lit from above. */
export const GARDEN_PAINTER: Painter = {
  drawGround,
  drawWalls,
  drawPiece,

  drawBody(surface, grid, figure) {
    const { skin } = figure;
    if (figure.isInCrowd && !figure.isTwin && !figure.isGap) drawStub(surface, grid, figure);
    if (figure.isGap)
      drawBeads(surface, figure, skin.body, (link, size) => stampBead(surface, skin, link, size));
    else drawLinks(surface, bodyOf(figure, skin), NECK, figure.links.length);
  },

  drawHead(surface, grid, figure) {
    const { links, lag, isTwin } = figure;
    const head = headOf(figure, figure.skin);
    stampInTransit(surface, grid, links, lag, head, stampHeadEdge);
    if (!figure.isGap) drawLinks(surface, bodyOf(figure, head.skin), 0, NECK);
    if (isTwin) drawSleepingTwin(surface, grid, figure);
    drawPortalEnds(surface, figure);
    stampInTransit(surface, grid, links, lag, head, stampFace);
    stampMoodSigns(surface, head);
  },

  drawFace(surface, grid, figure) {
    stampInTransit(surface, grid, figure.links, figure.lag, headOf(figure, figure.skin), stampFace);
  },

  drawOverpass(surface, figure, index) {
    const [skin, link] = [figure.skin, figure.links[index]];
    if (!figure.isGap) drawLinks(surface, bodyOf(figure, skin), index, index + 1);
    else if (link && index > 0 && !figure.isGap(index)) stampBead(surface, skin, link, 1);
  },

  drawGhost(surface, grid, figure) {
    const { links, lag } = figure;
    const skin = ghostSkin(surface);
    stampInTransit(surface, grid, links, lag, headOf(figure, skin), stampWholeHead);
    drawLinks(surface, bodyOf({ ...figure, isTwin: false, isInCrowd: false }, skin, 0.55), 0, links.length);
  },
};
