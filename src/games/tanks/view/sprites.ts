import type { FieldColors } from "../../../kit/theme.ts";
import type { Surface } from "../../../kit/view.ts";
import type { Mover, Point } from "../rules/geometry.ts";
import { drawStamp, type Stamp } from "./stamps.ts";

/** In pixels of the field. */
export const OUTLINE = 2.2;
const HALO = 2.5 * OUTLINE;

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

export interface Placed extends Point {
  readonly sprite: Sprite;
  readonly scale: number;
  /** Clockwise, in radians. */
  readonly angle?: number;
}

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

export function drawSprites(surface: Surface, placed: readonly Placed[]): void {
  const { context } = surface;
  for (const copy of placed) {
    if (copy.angle) {
      // Turning a stamp costs more than drawing its paths.
      context.save();
      context.translate(copy.x, copy.y);
      context.rotate(copy.angle);
      paint(surface, copy.sprite, copy.scale);
      context.restore();
      continue;
    }
    const { id, reach } = measured.get(copy.sprite) ?? measure(copy.sprite);
    // Rounded, so that a dwindling shell needs few stamps.
    const scale = Math.ceil(copy.scale * 100) / 100;
    const stamp: Stamp = {
      key: `${id} ${scale}`,
      reach: { x: reach.x * scale + HALO, y: reach.y * scale + HALO },
      paint: (blank) => paint(blank, copy.sprite, scale),
    };
    drawStamp(surface, stamp, copy);
  }
}
