import { type Direction, VECTORS } from "../../../engine/direction.ts";
import { fillDisc, stroke } from "../../../kit/paint.ts";
import type { Surface } from "../../../kit/view.ts";
import type { Point } from "../rules/grid.ts";

export type Mood = "calm" | "hungry" | "dazed";

/** How far a head reaches from its middle, with its tongue or a halo. */
export const FACE_REACH = 0.9;
/** How far each eye is from the middle of the head. */
const EYES = [-0.21, 0.21];

function fillPair(surface: Surface, ahead: number, radius: number, color: string): void {
  for (const side of EYES) fillDisc(surface, ahead, side, radius, color);
}

function drawTongue(surface: Surface): void {
  const { context } = surface;
  context.beginPath();
  context.moveTo(0.48, 0);
  context.lineTo(0.68, 0);
  context.moveTo(0.8, -0.1);
  context.lineTo(0.68, 0);
  context.lineTo(0.8, 0.1);
  stroke(surface, 0.07, surface.look.theme.field.prize);
}

export function drawCross(surface: Surface, x: number, y: number, reach: number, color: string): void {
  const { context } = surface;
  context.beginPath();
  for (const side of [-reach, reach]) {
    context.moveTo(x - reach, y - side);
    context.lineTo(x + reach, y + side);
  }
  stroke(surface, reach * 0.8, color);
}

/** Draws eyes, and a tongue near fruit, on a head that faces the given way. */
export function drawFace(surface: Surface, [x, y]: Point, facing: Direction, mood: Mood): void {
  const { context, look } = surface;
  const { ink, paper } = look.theme.field;
  const [dx, dy] = VECTORS[facing];
  context.save();
  context.transform(dx, dy, -dy, dx, x, y);
  if (mood === "hungry") drawTongue(surface);
  if (look.theme.pieces === "smooth") fillPair(surface, 0.12, 0.225, ink);
  fillPair(surface, 0.12, 0.18, paper);
  if (mood !== "dazed") fillPair(surface, 0.18, 0.1, ink);
  else for (const side of EYES) drawCross(surface, 0.12, side, 0.08, ink);
  context.restore();
}
