import type { Level } from "../level.ts";

export const level: Level = {
  twists: ["magnet"],
  pace: 130,
  par: 41,
  board: `
    @~~~~~~~.
    ~#######~
    ~#A....#~
    ~#####.#~
    ~#.....#~
    ~#.#####~
    ....<....
    ~#.#####~
    ~#....B#~
    ~#######~
    .~~~~~~~.
    .~~~$~~~.`,
};
