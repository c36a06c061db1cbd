import type { Level } from "../level.ts";

export const level: Level = {
  pace: 130,
  par: 46,
  board: `
    #D.###.$#
    #..###..#
    ##..@..##
    ##.E.F.##
    ####*####
    #.......#
    #.#...#.#
    #.......#
    #######C#
    #..>.A.B#`,
};
