import { box, type Context, fill, line, variation } from "../../../../render/brush.ts";
import { ellipse, moved, roundRect, union } from "../../../../render/shapes.ts";
import { SIDES } from "../kit/forms.ts";
import { TERRAIN_COLORS } from "./colors.ts";
import {
  bollard,
  DEEP,
  FOAM,
  freighter,
  gull,
  islet,
  lantern,
  lighthouse,
  shoal,
  tug,
  yacht,
} from "./harbour-props.ts";
import { flecks, flood } from "./parts.ts";
import {
  amidWilds,
  bank,
  outFrom,
  type Plot,
  place,
  type Side,
  type Spot,
  sway,
  type Terrain,
  TILE_HEIGHT,
  VERGE,
} from "./tile.ts";

const PLANK = 26;
const TONES = [TERRAIN_COLORS.harbour.ground, "#dcb788", "#e6c59a"] as const;
const ANCHOR = "M0-30V46M-19-14H19M-40 16Q-34 46 0 46T40 16M-47 26l7-12 11 8M47 26l-7-12-11 8";
const JETTY_LENGTH = 182;
const JETTIES = [
  [-1, 416],
  [-1, 936],
  [1, 104],
  [1, 832],
] as const;

const LANDMARKS: readonly Spot[] = [
  [tug, -1, 0, 208, 0.85],
  [tug, 1, 0, 624, 0.85],
  [tug, -1, 0, 728, 0.7],
  [tug, 1, 0, 312, 0.7],
  [tug, -1, 84, 352],
  [tug, -1, 146, 530],
  [tug, 1, 120, 220],
  [tug, 1, 96, 768],
  [tug, -1, 120, 872],
  [yacht, -1, 100, 110],
  [yacht, -1, 120, 690],
  [yacht, 1, 96, 410],
  [gull, 1, 80, 990],
  [lighthouse, 1, 220, 490],
  [freighter, -1, 270, 170],
  [islet, -1, 300, 700],
  [freighter, 1, 400, 860],
  [islet, 1, 500, 200, 1.2],
  [lighthouse, -1, 560, 440],
];

/** The pier is narrower where a boat is moored. */
function inset(side: Side, y: number): number {
  const isBerth = LANDMARKS.some(
    ([, at, out, boat]) => at === side && out === 0 && Math.abs(y + 13 - boat) < 78,
  );
  return isBerth ? VERGE : 15;
}

function drawWater(c: Context, plot: Plot): void {
  flood(c, plot, "#25b0cb");
  for (const side of SIDES)
    fill(
      c,
      bank(plot, side, (y) => 330 + sway(y, 2, side) * 50 + sway(y, 5, 0) * 18),
      "#21a5c6",
    );
  line(c, flecks(plot, 1, 11, "q4 4 8 0q4 4 8 0"), "#6ccfd8", 2);
}

function drawPilings(c: Context, deck: Path2D): void {
  line(c, moved(deck, 0, 12), FOAM, 16);
  line(c, moved(deck, 0, 12), DEEP, 11);
  fill(c, moved(deck, 0, 9), "#8d6f5a");
}

function drawJetty(c: Context, plot: Plot, side: Side, y: number): void {
  const left = Math.min(outFrom(plot, side, -VERGE), outFrom(plot, side, JETTY_LENGTH - VERGE));
  drawPilings(c, roundRect(left, y, JETTY_LENGTH, 2 * PLANK, 3));
  for (let plank = 0; plank < JETTY_LENGTH / 14; plank++)
    box(c, left + plank * 14, y, 12.8, 2 * PLANK, 2, plank % 3 ? "#cfa678" : "#c69c6e");
}

function drawPlanks(c: Context, left: number, right: number, y: number): void {
  const vary = variation(y + 1);
  const joints = Math.round((right - left) / 160);
  let [from, grain, nails] = [left, "", ""];
  box(c, left + 2, y, right - left - 4, PLANK, 0, "#c69f74");
  for (let joint = 1; joint <= joints; joint++) {
    const to = left + ((right - left) * (joint + (joint < joints ? (vary() - 0.5) * 0.7 : 0))) / joints;
    box(c, from + 0.8, y + 0.9, to - from - 1.6, 6, 3, "#efd4ac");
    box(c, from + 0.8, y + 2.5, to - from - 1.6, 22.6, 3, TONES[Math.floor(vary() * 3)] ?? TONES[0]);
    grain += `M${from + 10 + vary() * (to - from - 56)} ${y + 8 + vary() * 11}h${14 + vary() * 22}`;
    for (const x of [from + 7, to - 7]) nails += `M${x} ${y + 8}h.1m0 10h.1`;
    from = to;
  }
  line(c, grain, "#d3ab7c", 1.3);
  line(c, nails, "#bba07e", 2.4);
  for (const x of [left + 5, right - 13])
    box(c, x, y + 2, 8, 23, 1, y % (2 * PLANK) ? "#fffaeb99" : "#2896be80");
}

function drawPier(c: Context, plot: Plot): void {
  const rows = Array.from({ length: TILE_HEIGHT / PLANK + 3 }, (_, row) => (row - 2) * PLANK);
  const edge = (side: Side): string[] =>
    rows.map((y) => `${outFrom(plot, side, -inset(side, y))} ${y}v${PLANK}`);
  for (const side of SIDES)
    drawPilings(c, new Path2D(`M${edge(side).join("L")}H${outFrom(plot, side, -40)}V-52z`));
  for (const [side, y] of JETTIES) drawJetty(c, plot, side, y);
  for (const y of rows.slice(2, -1)) drawPlanks(c, inset(-1, y), plot.fieldWidth - inset(1, y), y);
  for (const y of [250, 770])
    line(c, moved(union(ANCHOR, ellipse(0, -41, 10)), plot.fieldWidth / 2, y), "#fff8e44d", 8);
}

export const harbour: Terrain = {
  dusk: "#525a70",

  drawGround(c, plot) {
    drawWater(c, plot);
    drawPier(c, plot);
  },

  scenery(plot) {
    const posts = SIDES.flatMap((side) =>
      Array.from(
        { length: 10 },
        (_, index): Spot => [index % 5 ? bollard : lantern, side, -15, 52 + index * 104],
      ),
    );
    const jetties = JETTIES.flatMap(([side, y]) =>
      [50, 100, 150].flatMap((out): Spot[] => [
        [out === 150 ? lantern : bollard, side, out, y - 4],
        [bollard, side, out, y + 46],
      ]),
    );
    return amidWilds(plot, place(plot, [...LANDMARKS, ...posts, ...jetties]), {
      props: [yacht, gull, shoal, gull, yacht, shoal],
      rows: 7,
      from: 190,
    });
  },
};
