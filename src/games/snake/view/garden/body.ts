import { type Direction, OPPOSITE } from "../../../../engine/direction.ts";
import { type Bounds, snapped, within } from "../../../../render/paint.ts";
import { moved } from "../../../../render/shapes.ts";
import { drawSprite, paintSprite } from "../../../../render/sprite-cache.ts";
import type { Surface } from "../../../../render/surface.ts";
import { drawShadow, ribbonAlong, TAPER, TIP } from "../../art/ribbon.ts";
import { periodOf, type Skin } from "../../art/skins.ts";
import type { Figure } from "../figure.ts";
import { ahead, type Link } from "../links.ts";
import {
  CROWD_PHASES,
  cellDesign,
  courseThrough,
  LONGEST_STRETCH,
  MIDRIFF,
  midriffSprite,
  PHASES,
  STUB,
  type Stretch,
  straightSprite,
} from "./body-sprites.ts";

// A body is put together cell by cell, from pictures of the same ribbon. The motif repeats once a cell, so a
// straight stretch is a window on one long sprite, and a bend is one of a few. Only odd cells are painted afresh,
// and in a crowd none is.

/** From this length on, every tail has the same shape. */
const FULL_TAIL = 8 + TIP;
/** How far the outline of the tail's tip reaches beyond the tip. */
const CAP = 0.2;
/** How far a shadow reaches into the cell below. */
const SHADOW_REACH = 0.13;
/** The two sides of a cut across a body that heads to the right. */
const [AHEAD, BEHIND] = ["M0-2H2V2H0Z", "M0-2H-2V2H0Z"];

/** What all of one body's cells share in a frame. */
interface Body extends Stretch {
  readonly skin: Skin;
  readonly links: readonly Link[];
  readonly lag: number;
  readonly isInCrowd: boolean;
}

export function bodyOf({ links, lag, extent, isTwin, isInCrowd }: Figure, skin: Skin, from = 0): Body {
  const length = isTwin || isInCrowd ? Infinity : extent + TIP;
  const to = isTwin ? extent : isInCrowd ? extent + TIP - STUB : length + CAP;
  return { skin, links, lag: Math.round(lag * PHASES) / PHASES, length, from, to, isInCrowd };
}

/** From `near` to `far` behind a link's middle, and wide enough for the shadow and any bulge. */
function boundsOf({ centre: [x, y], front, back, bulges }: Link, near = -0.5, far = 0.5): Bounds {
  const reach = (side: Direction): number => {
    if (side === front) return -near;
    if (side === back) return far;
    return 0.5 + (bulges ? 0.2 : 0) + (side === "down" ? SHADOW_REACH : 0);
  };
  return {
    left: x - reach("left"),
    top: y - reach("up"),
    right: x + reach("right"),
    bottom: y + reach("down"),
  };
}

function isStraight({ front, back, bulges }: Link): boolean {
  return front === OPPOSITE[back] && !bulges;
}

/** Draws `count` straight cells, from this link back. */
function drawStretch(surface: Surface, body: Body, link: Link, middle: number, count: number): void {
  const { skin, length, from, to } = body;
  const tapers = middle + count - 0.5 > length - TAPER;
  const period = periodOf(skin);
  const fullTail = FULL_TAIL + (Math.max(0, Math.round(length - FULL_TAIL)) % period);
  const model = tapers ? Math.min(length, fullTail) : MIDRIFF.length;
  // The distance on the model that is at the sprite's centre, and the distance on this body that it stands for.
  const anchor = tapers ? length - TIP - 2 : Math.round(middle + (count - 1) / 2);
  const centre = tapers ? model - TIP - 2 : MIDRIFF.distance + (anchor % period);
  const sprite = straightSprite(surface, skin, link.front, model, centre);
  const bounds = boundsOf(link, Math.max(-0.5, from - middle), Math.min(count - 0.5, to - middle));
  within(surface, bounds, () =>
    drawSprite(surface, sprite, ...ahead(link.centre, link.back, anchor - middle)),
  );
}

/** A bend or a bulge from its sprite. Where the body begins or ends within the cell, it is cut off there. */
function drawMidriffCell(surface: Surface, body: Body, link: Link, middle: number): void {
  const { skin, from, to, isInCrowd } = body;
  const sprite = midriffSprite(surface, skin, link, middle, isInCrowd ? CROWD_PHASES : PHASES);
  function cut(distance: number, kept: string): void {
    const [x, y, heading] = courseThrough(link, middle, Infinity).station(distance);
    surface.context.clip(moved(kept, link.centre[0] + x, link.centre[1] + y, heading));
  }
  within(surface, boundsOf(link), () => {
    if (middle - 0.5 < from) cut(from, BEHIND);
    if (middle + 0.5 > to) cut(to, AHEAD);
    drawSprite(surface, sprite, ...link.centre);
  });
}

/** A bend's shadow falls into the cell below, where a narrow tail leaves room for it to show. */
function shadeBelowBend(surface: Surface, { length, from }: Body, link: Link, middle: number): void {
  const { context } = surface;
  const [x, y] = link.centre;
  const ribbon = ribbonAlong(
    courseThrough(link, middle, length),
    Math.max(from, middle - 0.8),
    Math.min(length, middle + 0.8),
  );
  within(surface, { left: x - 0.5, top: y + 0.5, right: x + 0.5, bottom: y + 0.5 + SHADOW_REACH }, () => {
    context.translate(x, y);
    context.globalCompositeOperation = "destination-over";
    drawShadow(context, ribbon.outline(0));
  });
}

function paintCell(surface: Surface, body: Body, link: Link, middle: number): void {
  const { context } = surface;
  const design = cellDesign(body.skin, link, middle, body);
  within(surface, boundsOf(link), () => {
    if (context.globalAlpha < 1) {
      // Painted straight onto a translucent surface, the passes would show through one another.
      const sprite = paintSprite(surface, design);
      drawSprite(surface, sprite, ...link.centre);
      sprite.close();
    } else {
      context.translate(snapped(surface, link.centre[0]), snapped(surface, link.centre[1]));
      design.paint(surface);
    }
  });
  if (link.front !== OPPOSITE[link.back] && [link.front, link.back].includes("down"))
    shadeBelowBend(surface, body, link, middle);
}

/** Draws the links from `first` up to `end`, tail first, so that where a snake crosses itself the newer part is on top. */
export function drawLinks(surface: Surface, body: Body, first: number, end: number): void {
  const { links, lag, length, from, to } = body;
  const tapersAt = (index: number): boolean => index - lag + 0.5 > length - TAPER;
  /** While a snake grows, its motif slides along a tail that stands still. No sprite has that. */
  const slides = (length - TIP) % 1 > 0;

  /** Whether a link lies in one straight line with the next, and on the same sprite. */
  function joinsNext(index: number): boolean {
    const [link, next] = [links[index], links[index + 1]];
    if (!link || !next || !isStraight(link) || tapersAt(index) !== tapersAt(index + 1)) return false;
    const [x, y] = ahead(link.centre, link.back, 1);
    return link.front === next.front && x === next.centre[0] && y === next.centre[1];
  }

  for (let last = Math.min(end, links.length) - 1; last >= first; last--) {
    const link = links[last];
    const middle = last - lag;
    if (!link || middle + 0.5 <= from || middle - 0.5 >= to) continue;
    if (isStraight(link) && !(slides && tapersAt(last))) {
      let count = 1;
      for (; count < LONGEST_STRETCH && last > first && joinsNext(last - 1); count++) last -= 1;
      drawStretch(surface, body, links[last] ?? link, last - lag, count);
    } else if (!body.isInCrowd && (tapersAt(last) || middle - 0.5 < from || middle + 0.5 > to)) {
      paintCell(surface, body, link, middle);
    } else {
      drawMidriffCell(surface, body, link, middle);
    }
  }
}
