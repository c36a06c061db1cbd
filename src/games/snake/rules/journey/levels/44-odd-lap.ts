import type { Level } from "../level.ts";

export const level: Level = {
  twists: ["gaps", "wrap"],
  pace: 130,
  par: 39,
  board: `
    #########
    #B.!!!.$#
    #.......#
    #!.!.!.!#
    ...>A....
    #!.!.!.!#
    #!.!.!.!#
    #.......#
    #@.!!!.C#
    #########`,
};
