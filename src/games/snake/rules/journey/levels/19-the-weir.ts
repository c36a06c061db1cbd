import type { Level } from "../level.ts";

export const level: Level = {
  pace: 200,
  par: 198,
  board: `
    ............
    .C...K...G..
    ............
    ##d######u##
    .#d######u#.
    .r+rr$.rr+r.
    .#d######u#.
    ............
    .D...H...B..
    ............
    .#d##..##u#.
    .l+ll..ll+l.
    .#d##..##u#.
    ............
    .I...E....J.
    ..........@.
    ..>....A....
    ......F.....`,
};
