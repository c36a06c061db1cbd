import type { FieldColors } from "../../../kit/theme.ts";
import type { Surface } from "../../../kit/view.ts";
import type { Mover, Point } from "../rules/geometry.ts";

/** In pixels of the field. */
export const OUTLINE = 2.2;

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

const parsed = new Map<string, Path2D>();

function pathOf(data: string): Path2D {
  const path = parsed.get(data) ?? new Path2D(data);
  parsed.set(data, path);
  return path;
}

/** Where something is, part of the way through its last step. */
export function glided({ x, y, dx, dy }: Mover, glide: number): Point {
  return { x: x - dx * (1 - glide), y: y - dy * (1 - glide) };
}

function outline({ context }: Surface, path: Path2D, width: number, color: string): void {
  context.lineJoin = "round";
  context.lineWidth = width;
  context.strokeStyle = color;
  context.stroke(path);
}

function drawCopies(surface: Surface, sprite: Sprite, copies: readonly Placed[]): void {
  const { context, look } = surface;
  const matrices = copies.map(({ x, y, scale, angle = 0 }) => {
    const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
    return { a: cos, b: sin, c: -sin, d: cos, e: x, f: y };
  });
  const layers = LAYERS.flatMap((layer) => {
    const data = sprite[layer.name];
    if (!data) return [];
    const path = new Path2D();
    for (const matrix of matrices) path.addPath(pathOf(data), matrix);
    return { ...layer, path };
  });
  if (look.pictures.background) {
    for (const { path, outlined } of layers)
      if (outlined) outline(surface, path, OUTLINE * 4, look.theme.field.paper);
  }
  for (const { path, color, outlined } of layers) {
    if (outlined) outline(surface, path, OUTLINE * 2, look.theme.field.ink);
    context.fillStyle = look.theme.field[color];
    context.fill(path);
  }
}

/** Draws all copies of a sprite together, with one path a layer. */
export function drawSprites(surface: Surface, placed: readonly Placed[]): void {
  for (const sprite of new Set(placed.map((each) => each.sprite))) {
    drawCopies(
      surface,
      sprite,
      placed.filter((each) => each.sprite === sprite),
    );
  }
}
