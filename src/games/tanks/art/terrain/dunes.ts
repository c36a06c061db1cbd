import { fill, line } from "../../../../render/brush.ts";
import { moved } from "../../../../render/shapes.ts";
import { SIDES } from "../kit/forms.ts";
import { TERRAIN_COLORS } from "./colors.ts";
import {
  butte,
  cactus,
  oasis,
  palm,
  pyramid,
  rock,
  STRATA,
  sandcastle,
  spade,
  tent,
  tuft,
} from "./dunes-props.ts";
import { drawDrifts, flecks, flood, tintEdges } from "./parts.ts";
import { amidWilds, bank, place, type Spot, sway, type Terrain } from "./tile.ts";

const LANDMARKS: readonly Spot[] = [
  [butte, -1, 0, 176, 1.1],
  [butte, -1, 0, 250, 0.75],
  [rock, -1, -13, 312, 0.8],
  [cactus, -1, -11, 400],
  [tuft, -1, -14, 432],
  [sandcastle, -1, 0, 560, 0.8],
  [butte, -1, 0, 690],
  [rock, -1, -14, 764],
  [cactus, -1, -12, 860, 0.9],
  [palm, -1, 0, 925, 0.75],
  [butte, -1, 0, 1020],
  [butte, 1, 0, 110, 0.85],
  [tuft, 1, -16, 190],
  [cactus, 1, -11, 268],
  [rock, 1, -16, 296, 0.6],
  [butte, 1, 0, 420],
  [butte, 1, 0, 488, 0.7],
  [spade, 1, -8, 612, 0.85],
  [oasis, 1, 128, 800],
  [palm, 1, 0, 735],
  [palm, 1, 0, 866, 0.85],
  [palm, 1, 178, 880],
  [butte, 1, 0, 975, 0.7],
  [tent, 1, 130, 640],
  [tent, -1, 110, 470],
  [pyramid, -1, 190, 850],
  [pyramid, 1, 190, 270, 1.1],
  [sandcastle, 1, 470, 560, 1.4],
  [oasis, -1, 520, 300],
  [palm, -1, 450, 372, 1.1],
  [palm, -1, 600, 360],
  [tent, -1, 470, 470],
  [pyramid, 1, 560, 900],
];

const FAR_CLIFF = 360;
/** The canyon's sides rise in two steps. */
const TERRACES = [
  { out: 22, swing: 9, top: "#efb06a" },
  { out: FAR_CLIFF, swing: 18, top: "#e9a05c" },
];

export const dunes: Terrain = {
  dusk: "#585a6c",

  drawGround(c, plot) {
    const { ground } = TERRAIN_COLORS.dunes;
    flood(c, plot, ground);
    drawDrifts(c, plot, { count: 5, ground, lee: "#eebf73", crest: "#fce0a2" });
    tintEdges(c, plot, "#e08a3c40");
    for (const side of SIDES) {
      for (const { out, swing, top } of TERRACES) {
        const edge = (y: number): number => out + swing * (sway(y, 4, side + out) + sway(y, 11, side) / 3);
        const cliff = bank(plot, side, edge);
        // Only the rim of each layer shows, and a stroke is far quicker than a fill.
        for (const [down, color] of STRATA) line(c, moved(cliff, -side * down, down * 0.8), color, 9);
        line(c, cliff, "#fbd596", 4);
        fill(c, cliff, top);
      }
    }
    line(c, flecks(plot, 1, 6, "h2"), "#d99a5066", 2.6);
    line(c, flecks(plot, 2, 6, "h2"), "#fdebc0aa", 2.6);
  },

  scenery: (plot) =>
    amidWilds(plot, place(plot, LANDMARKS), {
      props: [cactus, rock, butte, tuft, cactus, tuft, rock, palm, cactus],
      rows: 10,
      from: 70,
      avoid: FAR_CLIFF - 15,
    }),
};
