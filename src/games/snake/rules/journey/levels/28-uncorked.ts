import type { Level } from "../level.ts";

export const level: Level = {
  twists: ["runaway"],
  shells: { C: "left" },
  pace: 130,
  par: 44,
  board: `
    ###A#B###
    ###.#.###
    ##.?.?.##
    ##.#.#.##
    ##.C...##
    ##.#.#.##
    ##..>.@##
    ###?#?###
    ###.$.###`,
};
