import { box, type Context, fill, line, variation } from "../../../../render/brush.ts";
import { SIDES } from "../kit/forms.ts";
import { TERRAIN_COLORS } from "./colors.ts";
import {
  chimney,
  copperCog,
  drawCollar,
  drawPipe,
  furnace,
  grate,
  ironCog,
  MELT,
  SEAM,
  vat,
} from "./foundry-props.ts";
import { flood, tintEdges } from "./parts.ts";
import {
  amidWilds,
  outFrom,
  type Plot,
  place,
  type Side,
  type Spot,
  sway,
  type Terrain,
  TILE_HEIGHT,
} from "./tile.ts";

const PLATE = 104;
/** How far out the second channel of molten metal runs. */
const FAR_CHANNEL = 390;

const LANDMARKS: readonly Spot[] = [
  [ironCog, -1, 0, 250],
  [copperCog, -1, 0, 316],
  [ironCog, -1, 0, 800, 0.9],
  [ironCog, 1, 0, 560],
  [copperCog, 1, 0, 494],
  [ironCog, 1, 0, 110, 0.75],
  [copperCog, 1, 0, 960],
  [furnace, -1, 190, 160],
  [vat, -1, 180, 640],
  [ironCog, -1, 230, 900, 1.5],
  [copperCog, -1, 150, 968, 1.4],
  [vat, 1, 180, 140],
  [ironCog, 1, 200, 440, 1.5],
  [copperCog, 1, 280, 506, 1.4],
  [furnace, 1, 200, 700],
  [furnace, -1, 530, 520, 1.2],
  [vat, 1, 530, 300, 1.2],
  [vat, -1, 540, 900],
  [furnace, 1, 540, 880],
];

const PIPE_BENDS = [
  [-1, 60],
  [-1, 470],
  [1, 270],
  [1, 770],
] as const;

function drawPlates(c: Context, { fieldWidth }: Plot): void {
  let [rivets, vents, treads] = ["", "", ""];
  for (let row = 0; row < TILE_HEIGHT / PLATE; row++) {
    const vary = variation(row + 3);
    for (let x = -20 + (row % 2) * 52; x < fieldWidth + 52; x += PLATE) {
      const [y, kind] = [row * PLATE + 52, vary()];
      box(c, x - 50.5, y - 50.5, 101, 20, 7, "#465966");
      box(c, x - 50.5, y - 48.5, 101, 99, 7, kind > 0.5 ? TERRAIN_COLORS.foundry.ground : "#354651");
      rivets += `M${x - 41} ${y - 41}h.1m82 0h.1m0 82h.1m-82 0h.1`;
      if (kind < 0.1) vents += `M${x - 26} ${y - 24}${"h52m-52 12".repeat(5)}`;
      for (let mark = 0; mark < 16 && kind > 0.82; mark++) {
        const [column, rank] = [mark % 4, Math.floor(mark / 4)];
        const lean = (column + rank) % 2 ? 4 : -4;
        treads += `M${x - 31 + column * 18} ${y - 27 + rank * 18 + lean}l8 ${-2 * lean}`;
      }
    }
  }
  line(c, rivets, "#4c606d", 4.4);
  line(c, vents, SEAM, 6);
  line(c, treads, "#415461", 3);
}

/** A strip down the whole tile, between two distances out from the field. */
function strip(c: Context, plot: Plot, side: Side, from: number, to: number, color: string): void {
  box(c, outFrom(plot, side, side < 0 ? to : from), 0, to - from, TILE_HEIGHT, 0, color);
}

function drawChannel(c: Context, plot: Plot, side: Side, middle: number): void {
  strip(c, plot, side, middle - 30, middle + 30, "#18212a");
  strip(c, plot, side, middle - 25, middle + 25, MELT[0]);
  for (const [color, half, turns] of [
    [MELT[1], 18, 9],
    [MELT[2], 7, 13],
  ] as const) {
    const stream = new Path2D();
    for (let y = -16; y <= TILE_HEIGHT + 16; y += 8)
      stream.lineTo(outFrom(plot, side, middle + sway(y, turns, side) * 3.5), y);
    line(c, stream, color, 2 * half);
  }
}

function drawWorks(c: Context, plot: Plot, side: Side): void {
  const x = (out: number): number => outFrom(plot, side, out);
  const depth = side < 0 ? -plot.left : plot.right - plot.fieldWidth;
  strip(c, plot, side, -26, depth, "#232e38");
  let joints = "";
  for (let y = 0; y <= TILE_HEIGHT; y += 52) joints += `M${x(0)} ${y}H${x(depth)}`;
  for (let out = 52; out < depth; out += 52) joints += `M${x(out)} 0V${TILE_HEIGHT}`;
  line(c, joints, "#293641", 2);
  drawChannel(c, plot, side, 13);
  drawChannel(c, plot, side, FAR_CHANNEL);
  strip(c, plot, side, -24, -15, "#b8964a");
  let stripes = "";
  for (let y = -26; y < TILE_HEIGHT; y += 26)
    stripes += `M${x(-24)} ${y}L${x(-15)} ${y + 7}v13L${x(-24)} ${y + 13}z`;
  fill(c, stripes, "#303c47");
  const bends = PIPE_BENDS.filter(([at]) => at === side).map(([, y]) => y);
  for (const y of bends) {
    drawPipe(
      c,
      `M${x(66)} ${y}H${x(1)}Q${x(-15)} ${y} ${x(-15)} ${y + 16}v70Q${x(-15)} ${y + 102} ${x(1)} ${y + 102}H${x(66)}`,
    );
    for (const down of [22, 70]) drawCollar(c, x(-15), y + down);
  }
  drawPipe(c, `M${x(66)} -20V${TILE_HEIGHT + 20}`);
  for (let y = 20; y < TILE_HEIGHT; y += PLATE) drawCollar(c, x(66), y);
}

export const foundry: Terrain = {
  dusk: "#c4bca8",

  drawGround(c, plot) {
    flood(c, plot, SEAM);
    drawPlates(c, plot);
    tintEdges(c, plot, "#ff963238");
    for (const side of SIDES) drawWorks(c, plot, side);
  },

  scenery: (plot) =>
    amidWilds(plot, place(plot, LANDMARKS), {
      props: [chimney, grate, copperCog, ironCog, chimney, grate],
      rows: 8,
      from: 126,
      avoid: FAR_CHANNEL,
    }),
};
