import type { Level } from "../level.ts";

export const level: Level = {
  twists: ["portals"],
  pace: 130,
  par: 34,
  board: `
    F..D#....
    .##.#.##.
    .#..#.C#.
    ....#B.$.
    #########
    .E.H#...@
    A#..#..#.
    .##.#.##.
    ..>.#...G`,
};
