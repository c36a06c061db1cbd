import type { Level } from "../level.ts";

export const level: Level = {
  twists: ["mirror"],
  pace: 130,
  par: 36,
  board: `
    $.......
    .A......
    ......B.
    ..D....C
    ########
    ........
    .!.#....
    ...r.@!.
    ..>u#...`,
};
