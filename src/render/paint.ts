import type { Surface } from "./surface.ts";

export const TURN = 2 * Math.PI;

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Adds a disc to the current path. */
export function addDisc({ context }: Surface, x: number, y: number, radius: number): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, TURN);
}

/** Adds a star to the current path, with one point upwards unless it is turned, clockwise in radians. */
export function addStar(
  { context }: Surface,
  x: number,
  y: number,
  points: number,
  outer: number,
  inner: number,
  turned: number = 0,
): void {
  context.moveTo(x + Math.sin(turned) * outer, y - Math.cos(turned) * outer);
  for (let corner = 1; corner < 2 * points; corner++) {
    const angle = turned + (corner * TURN) / (2 * points);
    const radius = corner % 2 === 0 ? outer : inner;
    context.lineTo(x + Math.sin(angle) * radius, y - Math.cos(angle) * radius);
  }
  context.closePath();
}

export function fillDisc({ context }: Surface, x: number, y: number, radius: number, color: string): void {
  context.fillStyle = color;
  context.beginPath();
  context.arc(x, y, radius, 0, TURN);
  context.fill();
}

/** Strokes the current path, with round ends and corners. */
export function stroke({ context }: Surface, width: number, color: string): void {
  context.lineCap = "round";
  context.lineJoin = "round";
  context.lineWidth = width;
  context.strokeStyle = color;
  context.stroke();
}

/** Strokes the current path inside an outline, so that it shows on any ground. */
export function strokeOutlined(surface: Surface, width: number, color: string, outline: number): void {
  stroke(surface, width + 2 * outline, surface.look.theme.field.ink);
  stroke(surface, width, color);
}

/** Fills the current path inside an outline, and inside a halo too when a picture lies behind it. */
export function fillOutlined(surface: Surface, color: string, outline: number): void {
  const { context, look } = surface;
  if (look.pictures.background) stroke(surface, outline * 6, look.theme.field.paper);
  stroke(surface, outline * 2, look.theme.field.ink);
  context.fillStyle = color;
  context.fill();
}

/** The nearest whole device pixel, in the field's units. */
export function snapped({ scale }: Surface, place: number): number {
  return Math.round(place * scale) / scale;
}

/** Adds a rectangle to the current path, with its edges on whole device pixels so that they are sharp. */
export function sharpRect(surface: Surface, x: number, y: number, width: number, height: number): void {
  const left = snapped(surface, x);
  const top = snapped(surface, y);
  surface.context.rect(left, top, snapped(surface, x + width) - left, snapped(surface, y + height) - top);
}

/** The rings that point out the player's piece during a countdown. */
export function drawHighlight(surface: Surface, x: number, y: number, radius: number): void {
  const { context, look } = surface;
  context.beginPath();
  context.arc(x, y, radius, 0, TURN);
  stroke(surface, radius * 0.16, look.theme.field.ink);
  stroke(surface, radius * 0.09, look.theme.field.paper);
}

/** A rectangle, in the field's units. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Draws only within some bounds. Bounds that share an edge meet without a seam. */
export function within(surface: Surface, { left, top, right, bottom }: Bounds, draw: () => void): void {
  const { context } = surface;
  const [x, y] = [snapped(surface, left), snapped(surface, top)];
  context.save();
  context.beginPath();
  context.rect(x, y, snapped(surface, right) - x, snapped(surface, bottom) - y);
  context.clip();
  draw();
  context.restore();
}
