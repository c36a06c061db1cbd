import type { Level } from "../level.ts";

export const level: Level = {
  twists: ["twin"],
  pace: 130,
  par: 42,
  board: `
    ####D####
    ####*####
    .........
    .##...##.
    .....>...
    d#d#d#d#.
    d#d#@#d#d
    d#d###d#$
    d#rrB#C#d
    A#####ull`,
};
