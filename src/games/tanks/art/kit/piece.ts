import { at, type Context } from "../../../../render/brush.ts";
import { blankSheet } from "../../../../render/canvas.ts";
import { angles } from "../../../../render/shapes.ts";
import type { SpriteDesign } from "../../../../render/sprite-cache.ts";
import type { Surface } from "../../../../render/surface.ts";
import { THEMES } from "../../../../render/theme.ts";
import { alpha, type Palette, paletteOf } from "./palette.ts";

export type Drawing = (c: Context, m: Palette) => void;

/** A drawing about the origin, in the field's pixels. */
export interface Piece {
  /** How far it reaches to either side, and up or down. A frame pays for every pixel of that. */
  readonly reach: readonly [x: number, y: number];
  /** It leaves the corners of its reach empty, so it needs less room when it is turned. */
  readonly isRounded?: boolean;
  /** How far below it its shadow falls. */
  readonly lift?: number;
  /** The width of the ink round it. */
  readonly outline?: number;
  readonly draw: Drawing;
}

interface Pose {
  readonly scale?: number;
  /** Clockwise, in radians. */
  readonly angle?: number;

  /** It has a band of gold round it. */
  readonly gilded?: boolean;
}

/** Widths, in the field's pixels. */
const BLUR = 4.5;
const GILT = 2.2;
const HALO = 2.5;

function reachOf({ reach: [x, y], isRounded }: Piece, { scale = 1, angle = 0 }: Pose): SpriteDesign["reach"] {
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const round = isRounded ? Math.min(x, y) : 0;
  const [across, along] = [x - round, y - round];
  return { x: scale * (across * cos + along * sin + round), y: scale * (across * sin + along * cos + round) };
}

/** For light, smoke and marks, which have no outline and no shadow. */
export function plainDesign(piece: Piece, pose: Pose = {}): SpriteDesign {
  return {
    reach: reachOf(piece, pose),
    paint: ({ context, look }) =>
      at(context, 0, 0, pose.scale ?? 1, pose.angle ?? 0, () => piece.draw(context, paletteOf(look.theme))),
  };
}

function silhouette(body: OffscreenCanvas, color: string): OffscreenCanvas {
  const c = blankSheet(body.width, body.height);
  c.drawImage(body, 0, 0);
  c.globalCompositeOperation = "source-in";
  c.fillStyle = color;
  c.fillRect(0, 0, body.width, body.height);
  return c.canvas;
}

/** Puts a painted body on a surface, over its shadow and its outlines. Lengths here are in device pixels. */
function finish({ context: c, scale, look }: Surface, body: OffscreenCanvas, piece: Piece, pose: Pose): void {
  const { lift = 5, outline = 1.25 } = piece;
  const m = paletteOf(look.theme);
  const ink = silhouette(body, m.ink);
  const [left, top] = [-body.width / 2, -body.height / 2];
  const surround = (mask: OffscreenCanvas, width: number): void => {
    const reach = width * (pose.scale ?? 1) * scale;
    for (const angle of angles(12))
      c.drawImage(mask, left + Math.cos(angle) * reach, top + Math.sin(angle) * reach);
  };
  const edge = pose.gilded ? 2 * outline + GILT / 2 : outline;
  if (lift && look.theme.world) {
    c.save();
    c.shadowColor = alpha("#3a1c3a", 0.4);
    c.shadowBlur = BLUR * scale;
    c.shadowOffsetY = lift * (pose.scale ?? 1) * scale;
    c.drawImage(ink, left, top);
    c.restore();
  }
  if (look.pictures.background) surround(silhouette(body, m.white), edge + HALO / (pose.scale ?? 1));
  surround(ink, edge);
  if (pose.gilded) surround(silhouette(body, m.brass.base), GILT + 0.4);
  c.drawImage(body, left, top);
}

/** For what can be hit or collected, which has an ink outline and a soft shadow. */
export function toyDesign(piece: Piece, pose: Pose = {}): SpriteDesign {
  const plain = plainDesign(piece, pose);
  const margin = (piece.lift === 0 ? HALO + 1 : BLUR) + (pose.gilded ? GILT : 0);
  return {
    reach: { x: plain.reach.x + margin, y: plain.reach.y + margin },
    paint(surface) {
      const { context, scale } = surface;
      const [x, y] = [Math.ceil(plain.reach.x * scale) + 1, Math.ceil(plain.reach.y * scale) + 1];
      const body = blankSheet(2 * x, 2 * y);
      body.setTransform(scale, 0, 0, scale, x, y);
      plain.paint({ ...surface, context: body });
      at(context, 0, 0, 1 / scale, 0, () => finish(surface, body.canvas, piece, pose));
    },
  };
}

/** Paints a design into a still picture, in the toys' own colours. */
export function drawDesign(
  c: Context,
  { paint }: SpriteDesign,
  x: number,
  y: number,
  size = 1,
  turn = 0,
): void {
  at(c, x, y, size, turn, () => {
    const { a, b } = c.getTransform();
    paint({
      context: c,
      scale: Math.hypot(a, b),
      look: { theme: THEMES.light, pictures: {}, outfit: {}, reducedMotion: true },
    });
  });
}
