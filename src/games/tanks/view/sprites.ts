import { TURN } from "../../../render/paint.ts";
import { drawCached, type SpriteDesign } from "../../../render/sprite-cache.ts";
import type { Surface } from "../../../render/surface.ts";
import type { FieldColors } from "../../../render/theme.ts";
import type { Mover, Point } from "../rules/geometry.ts";

/** In pixels of the field. */
export const OUTLINE = 2.2;
const HALO = 2.5 * OUTLINE;

/** Sizes and angles are rounded, so that a dwindling shell or a turning diver needs few sprites. */
const SIZES_TO_ONE = 100;
const NOTCHES = 96;

/** Leaves room in a sprite's key for the sprite's own number. */
const MOST_SPRITES = 1000;

const SVG = "http://www.w3.org/2000/svg";

/** From the bottom up. */
const LAYERS = [
  { name: "metal", color: "paper", outlined: true },
  { name: "tracks", color: "playerLight", outlined: true },
  { name: "danger", color: "danger", outlined: true },
  { name: "prize", color: "prize", outlined: true },
  { name: "player", color: "player", outlined: true },
  { name: "turret", color: "playerLight", outlined: true },
  { name: "paper", color: "paper", outlined: false },
  { name: "ink", color: "ink", outlined: false },
] as const satisfies readonly { name: string; color: keyof FieldColors; outlined: boolean }[];

/** Path data for each layer, about the origin. */
export type Sprite = Readonly<Partial<Record<(typeof LAYERS)[number]["name"], string>>>;

/** Where something is, part of the way through its last step. */
export function glided({ x, y, dx, dy }: Mover, glide: number): Point {
  return { x: x - dx * (1 - glide), y: y - dy * (1 - glide) };
}

function paint({ context, look }: Surface, sprite: Sprite, scale: number): void {
  const layers = LAYERS.flatMap((layer) =>
    sprite[layer.name] ? { ...layer, path: new Path2D(sprite[layer.name]) } : [],
  );
  const outline = (path: Path2D, width: number, color: string): void => {
    context.lineWidth = width / scale;
    context.strokeStyle = color;
    context.stroke(path);
  };
  context.lineJoin = "round";
  context.scale(scale, scale);
  if (look.pictures.background) {
    for (const { path, outlined } of layers) if (outlined) outline(path, 2 * HALO, look.theme.field.paper);
  }
  for (const { path, color, outlined } of layers) {
    if (outlined) outline(path, 2 * OUTLINE, look.theme.field.ink);
    context.fillStyle = look.theme.field[color];
    context.fill(path);
  }
}

interface Measured {
  readonly id: number;
  readonly reach: Point;
}

const measured = new Map<Sprite, Measured>();

/** Only an SVG element can say how far a path reaches. */
function measure(sprite: Sprite): Measured {
  const [svg, path] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "path")];
  path.setAttribute("d", Object.values(sprite).join(""));
  document.body.appendChild(svg).append(path);
  const { x, y, width, height } = path.getBBox();
  svg.remove();
  const found = { id: measured.size, reach: { x: Math.max(-x, x + width), y: Math.max(-y, y + height) } };
  measured.set(sprite, found);
  return found;
}

function designOf(
  { look }: Surface,
  sprite: Sprite,
  { x, y }: Point,
  scale: number,
  angle: number,
): SpriteDesign {
  const [cos, sin] = [Math.abs(Math.cos(angle)) * scale, Math.abs(Math.sin(angle)) * scale];
  const rim = look.pictures.background ? HALO : OUTLINE;
  return {
    reach: { x: x * cos + y * sin + rim, y: x * sin + y * cos + rim },
    paint(blank) {
      blank.context.rotate(angle);
      paint(blank, sprite, scale);
    },
  };
}

/** `angle` is clockwise, in radians. */
export function drawSprite(
  surface: Surface,
  sprite: Sprite,
  at: Point,
  scale: number,
  angle: number = 0,
): void {
  const { id, reach } = measured.get(sprite) ?? measure(sprite);
  const size = Math.ceil(scale * SIZES_TO_ONE);
  const notch = (Math.round((angle / TURN) * NOTCHES) + NOTCHES) % NOTCHES;
  drawCached(surface, (size * NOTCHES + notch) * MOST_SPRITES + id, at, () =>
    designOf(surface, sprite, reach, size / SIZES_TO_ONE, (notch * TURN) / NOTCHES),
  );
}
