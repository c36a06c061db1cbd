import { at, box, type Context, dot, fill, inside, line, oval, variation } from "../../../../render/brush.ts";
import { moved } from "../../../../render/shapes.ts";
import { SIDES } from "../kit/forms.ts";
import { TERRAIN_COLORS } from "./colors.ts";
import { drawDrifts, flecks, flood, lump, raised, tintEdges } from "./parts.ts";
import { amidWilds, bank, type Prop, place, type Spot, sway, type Terrain } from "./tile.ts";

const SHADE = "#5a7dbe42";
const BARK = "#a57b62";
const COAL = "#5c6790";
const TIERS = [
  [0, 1],
  [-17, 0.82],
  [-33, 0.6],
] as const;

const fir: Prop = {
  reach: 28,
  draw(c) {
    oval(c, 0, 4, 27, 12, SHADE);
    box(c, -4, -6, 8, 12, 2, BARK);
    for (const [y, width] of TIERS) {
      c.save();
      c.transform(width, 0, 0, 1, 0, y - 3);
      fill(c, "M0-31L27-5Q29-1 23 0Q0 6-23 0Q-29-1-27-5z", "#3a9c8c");
      fill(c, "M3-28L27-5Q29-1 23 0Q12 3 3 3z", "#2d8280");
      fill(c, "M-3-29Q0-33 3-29L19-13Q13-6 7-12Q0-4-7-12Q-13-6-19-13z", "#f4f9ff");
      c.restore();
    }
  },
};

const boulder: Prop = {
  reach: 13,
  draw(c, vary) {
    oval(c, 0, 7, 13, 8, SHADE);
    raised(c, lump(13, 10, vary, 0.3), "#a9b8d4", 5);
    fill(c, moved(lump(11, 7, vary), 0, -3), "#ffffff");
  },
};

const snowman: Prop = {
  reach: 22,
  draw(c) {
    oval(c, 0, 11, 18, 8, SHADE);
    line(c, "M-10-6l-11-8M10-6l11-9", BARK, 2);
    for (const [y, radius] of [
      [0, 14],
      [-19, 9.5],
    ] as const) {
      dot(c, 0, y, radius, "#bfd1ef");
      dot(c, 0, y - 1.6, radius - 1.4, "#ffffff");
    }
    line(c, "M-8-11q8 5 16 0M5-9l3 9", "#4f9e94", 4);
    line(c, "M-3-21h.1M3.5-21h.1M-1-2h.1M-1 4h.1", COAL, 2.6);
    fill(c, "M0-18l9 3l-9 1z", "#f2a65a");
    fill(c, "M-10-26v-3h4v-9h12v9h4v3z", COAL);
  },
};

const cabin: Prop = {
  reach: 56,
  lamp: [18, -4],
  draw(c) {
    oval(c, 0, 20, 56, 16, SHADE);
    box(c, -40, -26, 80, 48, 5, "#b98760");
    line(c, "M-39-10h78M-39 1h78M-39 12h78", "#9a6c4c", 2);
    box(c, -26, -8, 19, 30, [9, 9, 0, 0], "#3a8c8c");
    box(c, 8, -12, 20, 17, 3, "#ffe9a6");
    line(c, "M18-12V5", "#9a6c4c", 2);
    raised(
      c,
      "M-34-62H34Q38-62 40-57L51-28Q52-22 45-22H-45Q-52-22-51-28L-40-57Q-38-62-34-62z",
      "#e9f2fd",
      6,
      "#a9c3ea",
    );
    box(c, 16, -72, 13, 22, 3, "#8c98b8");
    box(c, 14, -75, 17, 7, 3.5, "#ffffff");
  },
};

const lampPost: Prop = {
  reach: 9,
  lamp: [0, -32],
  draw(c) {
    oval(c, 0, 1, 9, 4, SHADE);
    line(c, "M0 0V-26", COAL, 3);
    box(c, -5, -38, 10, 13, 3, "#ffe9a6");
    fill(c, "M-8-37L0-45L8-37z", COAL);
  },
};

function drawIce(c: Context, vary: () => number): void {
  const shore = lump(112, 70, vary);
  line(c, shore, "#f7fbff", 12);
  fill(c, shore, "#a3d0ea");
  inside(c, shore, () => {
    fill(c, moved(shore, 0, 7), "#bde4f3");
    line(c, "M-2-60l-76 130M78-60l-76 130", "#d0eef8", 13);
    line(c, "M22-60l-76 130", "#d0eef8", 5);
  });
}

const lake: Prop = { reach: 112, draw: drawIce };

const LANDMARKS: readonly Spot[] = [
  ...[40, 150, 205, 268, 520, 572, 690, 930, 984].map(
    (y, index): Spot => [fir, -1, 0, y, index % 2 ? 0.85 : 1.15],
  ),
  ...[70, 250, 380, 432, 486, 730, 790, 840, 990].map(
    (y, index): Spot => [fir, 1, 0, y, index % 2 ? 0.9 : 1.1],
  ),
  [snowman, -1, -7, 420, 0.85],
  [boulder, -1, -13, 330, 0.9],
  [boulder, -1, -14, 842, 0.7],
  [boulder, 1, -14, 560, 0.8],
  [boulder, 1, -14, 140, 0.7],
  [lampPost, -1, -14, 780],
  [lampPost, 1, -14, 650],
  [cabin, -1, 120, 400, 1.1],
  [cabin, 1, 130, 640, 1.1],
  [snowman, 1, 84, 700],
  [lake, -1, 250, 780, 1.2],
  [lake, 1, 300, 220, 1.3],
  [cabin, -1, 450, 160, 1.2],
  [cabin, 1, 470, 860, 1.2],
  [snowman, -1, 380, 210, 1.3],
];

export const snowfield: Terrain = {
  dusk: "#3f5462",

  drawGround(c, plot) {
    const { ground } = TERRAIN_COLORS.snowfield;
    flood(c, plot, ground);
    drawDrifts(c, plot, { count: 4, ground, lee: "#cbdff6", crest: "#f0f7fe" });
    tintEdges(c, plot, "#7fa9e850");
    at(c, plot.fieldWidth - 150, 250, 0.95, 0, () => drawIce(c, variation(4)));
    at(c, 140, 720, 0.85, 0, () => drawIce(c, variation(8)));
    line(c, flecks(plot, 1, 4, "h5m-2.5-2.5v5"), "#ffffff", 1.5);
    for (const side of SIDES) {
      const edge = bank(plot, side, (y) => -9 + sway(y, 3, side * 2) * 8 + sway(y, 8, side) * 4);
      line(c, moved(edge, -side, 8), "#afc9ee", 8);
      fill(c, edge, "#fbfdff");
    }
    line(c, flecks(plot, 2, 7, "h2"), "#d0dff3", 2.6);
  },

  scenery: (plot) =>
    amidWilds(plot, place(plot, LANDMARKS), {
      props: [fir, fir, fir, fir, fir, fir, boulder],
      rows: 14,
      from: 44,
    }),
};
