import {
  at,
  box,
  type Context,
  dot,
  fill,
  inside,
  line,
  variation,
  verticalFade,
} from "../../../render/brush.ts";
import { outlineOf, SHADOW, shade, tint } from "../../../render/color.ts";
import { moved, roundRect } from "../../../render/shapes.ts";
import type { World, WorldName } from "../../../render/worlds.ts";
import { drawHedgeFoot, drawHedgeTop, FRONT, type Joins, OVERLAP } from "./hedges.ts";

/** One cell of wall, from its top left corner. All the feet go under all the tops, which differ by `seed`. */
interface WallArt {
  foot(c: Context, world: World, joins: Joins): void;
  top(c: Context, world: World, joins: Joins, seed: number): void;
}

/** Draws on a block's top, which is 100 units wide. */
type Marks = (c: Context, color: string, vary: () => number) => void;

const GAP = 0.04;
const APART: Joins = [false, false, false, false];
const CRACKS = [
  "M44 84L48 54L26 36M48 54L76 42",
  "M70 84L60 58L68 34M60 58L28 52",
  "M28 84L38 56L62 48L70 30",
] as const;

function blockOf([up, right, down, left]: Joins, radius: number, front: number, overlap: number): Path2D {
  const [x1, y1] = [left ? -overlap : GAP, up ? -overlap : GAP];
  const [x2, y2] = [right ? 1 : 1 - GAP, down ? 1 : 1 - GAP - front];
  const corners = [up || left, up || right, down || right, down || left].map((isJoined) =>
    isJoined ? 0 : radius,
  );
  return roundRect(x1, y1, x2 - x1, y2 - y1, corners);
}

function blocks(radius: number, marks: Marks, { merges = false } = {}): WallArt {
  const shape = (joins: Joins, front = 0, overlap = 0): Path2D =>
    blockOf(merges ? joins : APART, radius, front, overlap);
  return {
    foot(c, { wall }, joins) {
      fill(c, moved(shape(joins), 0.06, 0.2), SHADOW);
      line(c, shape(joins), outlineOf(wall), 0.1);
    },
    top(c, { wall }, joins, seed) {
      const top = shape(joins, FRONT, OVERLAP);
      fill(c, shape(joins, 0, OVERLAP / 2), shade(wall, 0.45));
      fill(c, top, wall);
      inside(c, top, () => at(c, 0, 0, 0.01, 0, () => marks(c, wall, variation(seed))));
    },
  };
}

const moss: Marks = (c, color, vary) => {
  fill(c, `M0 0H100V${16 + vary() * 14}Q80 44 62 28Q44 ${40 + vary() * 16} 28 30Q12 44 0 30Z`, "#7cc452");
  dot(c, 68, 58, 5, shade(color, 0.18));
  dot(c, 52, 62, 3, shade(color, 0.18));
};

const bricks: Marks = (c, color) => {
  line(c, "M-5 40H100M50 0V40M14 40V78M-5 78H100", shade(color, 0.4), 5);
  line(c, "M12 14H38M62 14H88M28 53H70", tint(color, 0.4), 6);
};

const snowCap: Marks = (c, color) => {
  fill(c, "M0 80L40 20L62 80Z", tint(color, 0.2));
  fill(c, "M62 80L100 20V80Z", shade(color, 0.25));
  fill(c, "M0 0H100V22Q86 38 72 24Q56 40 42 24Q22 42 0 22Z", "#ffffff");
};

const facets: Marks = (c, color) => {
  fill(c, "M0 0H100L72 22H28Z", tint(color, 0.6));
  fill(c, "M100 0V80L72 56V22Z", shade(color, 0.16));
  fill(c, "M0 80H100L72 56H28Z", shade(color, 0.26));
  box(c, 28, 22, 44, 34, 0, tint(color, 0.25));
};

const magma: Marks = (c, color, vary) => {
  const crack = CRACKS[Math.floor(vary() * CRACKS.length)] ?? CRACKS[0];
  fill(c, "M0 0H100V14L60 22L30 14L0 30Z", tint(color, 0.2));
  box(c, 0, 30, 100, 50, 0, verticalFade(c, 30, 84, "#ff4a1c00", "#ff4a1c99"));
  line(c, crack, "#f0481c", 13);
  line(c, crack, "#ffd84d", 5);
};

export const WALLS: Readonly<Record<WorldName, WallArt>> = {
  garden: { foot: drawHedgeFoot, top: drawHedgeTop },
  pond: blocks(0.32, moss),
  desert: blocks(0.1, bricks, { merges: true }),
  glacier: blocks(0.16, snowCap),
  cavern: blocks(0.16, facets),
  volcano: blocks(0.16, magma),
};
