import { at, box, type Context, dot, fill, inside, line, variation } from "../brush.ts";
import { SHADOW, shade, tint } from "../color.ts";
import { TURN } from "../paint.ts";
import { ellipse, moved, roundRect, union } from "../shapes.ts";
import type { World, WorldName } from "../worlds.ts";
import { lit } from "./prop-parts.ts";

// A tray is measured in widths of its rim.

const FRONT = 1;
const LAVA = [
  ["#ff5a1f30", 1],
  ["#e8441c", 0.5],
  ["#ff8a24", 0.2],
  ["#ffc23d", -0.2],
] as const;

interface TrayStyle {
  /** How far apart its marks are. */
  readonly step: number;
  /** Draws one about the middle of a rim that runs from left to right. */
  mark(c: Context, world: World, vary: () => number): void;
  /** The corner posts, by day. Without it they are of the tray's own stuff. */
  readonly post?: string;
  readonly front?: string;
  under?(c: Context, width: number, height: number): void;
  over?(c: Context, width: number, height: number, world: World): void;
}

/** Places along the middle of the rim, each with the turn that lays a mark along it. */
function along(width: number, height: number, step: number): [x: number, y: number, turn: number][] {
  const spaced = (length: number): number[] => {
    const count = Math.max(1, Math.round(length / step));
    return Array.from({ length: count }, (_, index) => ((index + 0.5) * length) / count);
  };
  return [
    ...spaced(width).flatMap((x) => [-0.5, height + 0.5].map((y): [number, number, number] => [x, y, 0])),
    ...spaced(height).flatMap((y) =>
      [-0.5, width + 0.5].map((x): [number, number, number] => [x, y, TURN / 4]),
    ),
  ];
}

function drawMoat(c: Context, width: number, height: number): void {
  for (const [color, grow] of LAVA) {
    const vary = variation(4);
    const pools = along(width, height + FRONT, 2.6).map(([x, y]) => ellipse(x, y, 1.1 + vary() * 0.6 + grow));
    const reach = 1.5 + grow;
    fill(
      c,
      union(roundRect(-reach, -reach, width + 2 * reach, height + FRONT + 2 * reach, 2), ...pools),
      color,
    );
  }
}

function drawIcicles(c: Context, width: number, height: number, { tray }: World): void {
  const vary = variation(6);
  for (let x = 1; x < width - 1; x += 1.1)
    fill(c, `M${x - 0.4} ${height + 0.9}h.8l-.4 ${0.7 + vary() * 1.1}Z`, tray);
}

const STYLES: Readonly<Record<WorldName, TrayStyle>> = {
  garden: {
    step: 5,
    mark(c, { tray }, vary) {
      line(c, "M0-.42V.45", shade(tray, 0.3), 0.1);
      line(c, `M${0.7 + vary() * 0.4} ${vary() * 0.4 - 0.2}h${0.6 + vary()}`, shade(tray, 0.13), 0.1);
      for (const x of [-0.35, 0.35]) dot(c, x, 0, 0.08, shade(tray, 0.3));
    },
  },
  pond: {
    step: 5,
    post: "#d9b46a",
    mark(c, { tray }) {
      line(c, "M.5-.12H2.2", tint(tray, 0.5), 0.16);
      box(c, -0.16, -0.58, 0.32, 1.16, 0.16, shade(tray, 0.35));
    },
  },
  desert: {
    step: 1.2,
    post: "#2fb3ad",
    mark: (c, world) => fill(c, "M-.42 .26L0-.28L.42 .26Z", lit(world, "#ffe0a3")),
  },
  glacier: {
    step: 1.5,
    front: "#4f9fe3",
    mark: (c, { tray }, vary) => dot(c, 0, 0, 0.6 + vary() * 0.18, tray),
    over: drawIcicles,
  },
  cavern: {
    step: 1.5,
    post: "#52d0e0",
    mark(c, { tray }, vary) {
      box(c, -0.75, -0.5, 1.5, 1.05, 0.3, shade(tray, 0.4));
      box(c, -0.66, -0.52, 1.32, 0.9, 0.4, tint(tray, vary() * 0.2));
    },
  },
  volcano: {
    step: 2.4,
    mark(c, { tray }, vary) {
      box(c, -1.1, -0.46, 2.2, 0.9, 0.3, tint(tray, 0.02 + vary() * 0.08));
      line(c, "M1.19-.36V.4", "#ff8a24", 0.13);
    },
    under: drawMoat,
  },
};

function drawPost(c: Context, x: number, y: number, color: string): void {
  box(c, x - 0.72, y - 0.7, 1.44, 1.4 + (y > 0 ? FRONT : 0.3), 0.4, shade(color, 0.5));
  box(c, x - 0.72, y - 0.8, 1.44, 1.4, 0.4, tint(color, 0.25));
  dot(c, x, y - 0.1, 0.22, shade(color, 0.3));
}

/** The raised frame around a playfield, `rim` pixels wide. */
export function drawTray(c: Context, field: DOMRect, rim: number, world: World): void {
  const { step, mark, post, front, under, over } = STYLES[world.name];
  const color = world.tray;
  const [width, height] = [field.width / rim, field.height / rim];
  const top = roundRect(-1, -1, width + 2, height + 2, 1.3);
  const whole = roundRect(-1, -1, width + 2, height + 2 + FRONT, 1.3);
  const vary = variation(9);
  at(c, field.x, field.y, rim, 0, () => {
    under?.(c, width, height);
    box(c, -1.25, -0.5, width + 2.6, height + 3.4, 1.6, SHADOW);
    line(c, whole, shade(color, 0.85), 0.2);
    fill(c, whole, front ? lit(world, front) : shade(color, 0.48));
    fill(c, top, tint(color, 0.3));
    inside(c, top, () => fill(c, moved(top, 0, 0.18), color));
    for (const [x, y, turn] of along(width, height, step)) at(c, x, y, 1, turn, () => mark(c, world, vary));
    over?.(c, width, height, world);
    line(c, roundRect(0, 0, width, height), shade(color, 0.55), 0.28);
    for (const x of [-0.5, width + 0.5])
      for (const y of [-0.5, height + 0.5]) drawPost(c, x, y, post ? lit(world, post) : color);
  });
}
