import type { Level } from "../level.ts";

export const level: Level = {
  pace: 130,
  par: 26,
  board: `
    ###.A###
    ###..###
    ###.####
    #...B..#
    #$#..#D#
    #..>C#.#
    #...@..#
    ########`,
};
