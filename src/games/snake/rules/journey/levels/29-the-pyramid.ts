import type { Level } from "../level.ts";

export const level: Level = {
  twists: ["shed"],
  shells: {
    C: "down",
    D: "right",
    E: "right",
    F: "down",
    G: "left",
    H: "up",
    I: "right",
    J: "up",
    K: "right",
  },
  pace: 180,
  par: 103,
  board: `
    ............
    .....G......
    ...$.##.....
    ............
    ..F......H..
    ....####....
    ............
    ..E......I..
    ............
    ..###..###..
    ............
    ..D..@...J..
    ............
    .###....###.
    ............
    ..C...L..K..
    ..>.......A.
    ......B.....`,
};
