import type { Level } from "../level.ts";

export const level: Level = {
  shells: { A: "left", B: "up", C: "right", D: "down", E: "left" },
  pace: 130,
  par: 37,
  board: `
    #########
    #.....@.#
    #.#.#.#.#
    #...EB..#
    #.#.#.#.#
    #.ADC...#
    #.#.#.#$#
    #..>....#
    #########`,
};
