import type { Level } from "../level.ts";

export const level: Level = {
  twists: ["wrap"],
  pace: 150,
  par: 155,
  board: `
    #..........#
    #.J.C......#
    #..v.....F.#
    ##~~##~~#~~#
    ##~~##~~#~~#
    ##dd##dd#dd#
    #..........#
    #..A.G...K.#
    #.H.....D..#
    #~~##~~###~#
    #~~##~~###$#
    #dd##dd###d#
    #..........#
    #.L.E...B..#
    #.....@..I.#
    ##~~#~~##~~#
    ##~~#~~##~~#
    ##dd#dd##dd#`,
};
