import type { Level } from "../level.ts";

export const level: Level = {
  twists: ["wrap"],
  pace: 130,
  par: 23,
  board: `
    ##d#u####
    rr+r+d##r
    ##d#ud##u
    ##A#uB##u
    #..<..##u
    l.#.#.##u
    #.#.#@###
    #.#D#.###
    #.....Cl#
    r..####u#
    u#d#rrr.$`,
};
