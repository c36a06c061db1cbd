import type { Level } from "../level.ts";

export const level: Level = {
  halo: 4,
  pace: 200,
  par: 172,
  board: `
    ............
    ..C...G...@.
    ............
    ..J......B..
    dd########uu
    dd########uu
    dd########uu
    ............
    .D...H...F..
    ............
    dd###.$###uu
    dd###..###uu
    dd########uu
    ............
    ..E......I..
    ............
    ..>....A....
    ............`,
};
