import type { Level } from "../level.ts";

export const level: Level = {
  pace: 130,
  par: 33,
  board: `
    #########
    #A.hg.$.#
    #.##.##.#
    #.##.##@#
    #B.....C#
    #.##.##k#
    #..>....#
    #########`,
};
