import { VECTORS } from "../../../../engine/direction.ts";
import { at } from "../../../../render/brush.ts";
import { within } from "../../../../render/paint.ts";
import { cachedSprite, drawSprite } from "../../../../render/sprite-cache.ts";
import type { Surface } from "../../../../render/surface.ts";
import { drawLids, hasLids } from "../../art/habit-faces.ts";
import {
  drawFace,
  drawHead,
  drawHeadEdge,
  drawMoodSigns,
  drawPupil,
  HEAD_SIZE,
  hasPupils,
  isCalm,
  jawOf,
  type Mood,
  pupilMood,
  pupilPlaces,
} from "../../art/head.ts";
import type { Skin } from "../../art/skins.ts";
import type { Grid, Point } from "../../rules/grid.ts";
import type { Expression } from "../expression.ts";
import { ahead, type Link } from "../links.ts";
import { artSprite, rimOf } from "./sprites.ts";

export interface Head {
  readonly skin: Skin;
  readonly mood: Mood;
  readonly expression: Expression;
  readonly at: Point;
  /** 1, unless it is a twin's second head or is squeezing through a portal. */
  readonly size: number;
  /** How much further its sprites are turned, in radians. */
  readonly tilt: number;
}

type Pose = Pick<Head, "skin" | "mood" | "expression">;

export function edgeSprite(surface: Surface, { skin, mood, expression: { turn } }: Pose): ImageBitmap {
  return cachedSprite(surface, `edge ${skin.id} ${jawOf(mood)} ${turn}`, () =>
    artSprite(0.92, HEAD_SIZE, (c) => drawHeadEdge(c, skin, mood, turn, rimOf(surface.look))),
  );
}

export function faceSprite(surface: Surface, { skin, mood, expression }: Pose): ImageBitmap {
  const { turn, tongue, blinks } = expression;
  const reach = skin.hat ? 1.07 : tongue > 0 || mood === "dizzy" ? 0.9 : 0.76;
  return cachedSprite(
    surface,
    `face ${skin.id} ${isCalm(mood) ? "calm" : mood} ${turn} ${tongue} ${blinks}`,
    () => artSprite(reach, HEAD_SIZE, (c) => drawFace(c, skin, mood, turn, expression)),
  );
}

export function lidsSprite(surface: Surface, skin: Skin, turn: number): ImageBitmap {
  return cachedSprite(surface, `lids ${skin.id} ${turn}`, () =>
    artSprite(0.64, HEAD_SIZE, (c) => {
      c.rotate(turn);
      drawLids(c, skin);
    }),
  );
}

function stampTilted(surface: Surface, sprite: ImageBitmap, { at: [x, y], size, tilt }: Head): void {
  const { context, scale } = surface;
  if (Math.abs(tilt) < 0.01) {
    drawSprite(surface, sprite, x, y, size);
    return;
  }
  at(context, x, y, size / scale, tilt, () => {
    // Smoothing would cost half as much again, for the few frames of a turn.
    context.imageSmoothingEnabled = false;
    context.drawImage(sprite, -sprite.width / 2, -sprite.height / 2);
  });
}

export function stampHeadEdge(surface: Surface, head: Head): void {
  stampTilted(surface, edgeSprite(surface, head), head);
}

export function stampFace(surface: Surface, head: Head): void {
  const {
    skin,
    mood,
    expression: { turn, gaze, blinks },
    at: [x, y],
    size,
    tilt,
  } = head;
  stampTilted(surface, faceSprite(surface, head), head);
  if (blinks || !hasPupils(mood)) return;
  const pupil = cachedSprite(surface, `pupil ${pupilMood(skin, mood)}`, () =>
    artSprite(0.19, HEAD_SIZE, (c) => drawPupil(c, pupilMood(skin, mood))),
  );
  const unit = (size * HEAD_SIZE) / 100;
  for (const [dx, dy] of pupilPlaces(turn + tilt, gaze))
    drawSprite(surface, pupil, x + dx * unit, y + dy * unit, size);
  if (hasLids(skin)) stampTilted(surface, lidsSprite(surface, skin, turn), head);
}

/** A crash has stars of its own, which move. */
export function stampMoodSigns(surface: Surface, { skin, mood, at }: Head): void {
  if (mood !== "worried" && mood !== "asleep") return;
  const signs = cachedSprite(surface, `signs ${skin.id} ${mood}`, () =>
    artSprite(1.02, HEAD_SIZE, (c) => drawMoodSigns(c, skin, mood)),
  );
  drawSprite(surface, signs, ...at);
}

/** In one piece, for a translucent surface. */
export function stampWholeHead(surface: Surface, { skin, mood, expression: { turn }, at, size }: Head): void {
  const sprite = cachedSprite(surface, `head ${skin.id} ${mood} ${turn}`, () =>
    artSprite(0.92, HEAD_SIZE, (c) => drawHead(c, skin, mood, turn, undefined, true)),
  );
  drawSprite(surface, sprite, ...at, size);
}

/**
 * Stamps a head that is `distance` cells behind the first link. Going over an edge it shows at both sides,
 * cut off by the tray, and going through a portal it shrinks.
 */
export function stampInTransit(
  surface: Surface,
  { width, height }: Grid,
  links: readonly Link[],
  distance: number,
  head: Head,
  stamp: (surface: Surface, head: Head) => void,
): void {
  const share = distance % 1;
  const [front, back] = [links[Math.floor(distance)], links[Math.ceil(distance)]];
  if (front?.portalBehind && share > 0) {
    stamp(surface, { ...head, size: head.size * (0.7 + 0.6 * Math.abs(share - 0.5)) });
  } else if (
    front &&
    back &&
    Math.hypot(front.centre[0] - back.centre[0], front.centre[1] - back.centre[1]) > 1
  ) {
    const [spareX, spareY] = VECTORS[front.back][0] === 0 ? [1, 0] : [0, 1];
    within(surface, { left: -spareX, top: -spareY, right: width + spareX, bottom: height + spareY }, () => {
      stamp(surface, { ...head, at: ahead(front.centre, front.back, share) });
      stamp(surface, { ...head, at: ahead(back.centre, back.front, 1 - share) });
    });
  } else {
    stamp(surface, head);
  }
}
