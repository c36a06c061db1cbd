import type { Level } from "../level.ts";

export const level: Level = {
  shells: { C: "right", F: "down", G: "left" },
  twists: ["shed"],
  pace: 140,
  par: 194,
  board: `
    ....#..#....
    .E..#@.#..I.
    ....#..#....
    ....#gg#....
    .k........k.
    ......h.....
    ............
    dd#~~##~~#uu
    dd#~~##~~#uu
    ............
    ..C......G..
    ....*$.*....
    .!!......!!.
    .....D......
    ..p....c.F..
    .H........B.
    ..>...A..J..
    ............`,
};
