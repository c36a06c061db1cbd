import type { Tune } from "../notation.ts";

// A gallop in twelve, in E minor: a horn call, the same call a step further, and a climb to the brink.
// Em  Em  C  B  Em  Em  Am  B  C  D  G  Em  Am  C  B  B
export const tune: Tune = {
  beatsPerMinute: 176,
  stepsPerBar: 12,
  swing: 0,
  scale: ["B4", "E5", "F#5", "G5", "A5", "B5", "D#6", "E6"],
  parts: [
    {
      instrument: "horn",
      layer: 1,
      bars: `
        E4  -   E4  B4  -   -   .   .   A4  G4  -   F#4 | G4  -   A4  E4  -   -   -   -   -   .   .   .   |
        E4  -   E4  C5  -   -   .   .   B4  A4  -   G4  | F#4 -   G4  D#4 -   -   -   -   -   .   .   B3  |
        E4  -   E4  B4  -   -   .   .   B4  E5  -   D5  | B4  -   C5  G4  -   -   -   -   -   .   .   .   |
        A4  -   B4  C5  -   -   E5  -   -   C5  -   A4  | B4  -   -   F#4 -   -   B4  -   -   .   .   .   |
        C5  -   -   -   -   G4  C5  -   D5  E5  -   -   | D5  -   -   -   -   A4  D5  -   E5  F#5 -   -   |
        G5  -   -   D5  -   -   B4  -   C5  D5  -   -   | E5  -   -   B4  -   -   G4  -   -   .   .   .   |
        A4  -   A4  C5  -   -   E5  -   -   A5  -   -   | G5  -   F#5 E5  -   -   C5  -   -   E5  -   -   |
        D#5 -   -   F#5 -   -   B4  -   -   A4  -   -   | G4  -   F#4 D#4 -   -   B3  -   -   .   .   .   |`,
    },
    {
      instrument: "bass",
      layer: 1,
      bars: `
        E2  -   E2  E2  -   .   B2  -   B2  E2  -   .   | E2  -   E2  E2  -   .   B2  -   B2  E2  -   .   |
        C3  -   C3  C3  -   .   G2  -   G2  C3  -   .   | B2  -   B2  B2  -   .   F#2 -   F#2 B2  -   .   |
        E2  -   E2  E2  -   .   B2  -   B2  E2  -   .   | E2  -   E2  E2  -   .   B2  -   B2  E2  -   .   |
        A2  -   A2  A2  -   .   E3  -   E3  A2  -   .   | B2  -   B2  B2  -   .   F#2 -   F#2 B2  -   .   |
        C3  -   C3  C3  -   .   G2  -   G2  C3  -   .   | D3  -   D3  D3  -   .   A2  -   A2  D3  -   .   |
        G2  -   G2  G2  -   .   D3  -   D3  G2  -   .   | E2  -   E2  E2  -   .   B2  -   B2  E2  -   .   |
        A2  -   A2  A2  -   .   E3  -   E3  A2  -   .   | C3  -   C3  C3  -   .   G2  -   G2  C3  -   .   |
        B2  -   B2  B2  -   .   F#2 -   F#2 B2  -   .   | B2  -   B2  B2  -   .   F#2 -   F#2 B2  -   .   |`,
    },
    {
      instrument: "keys",
      layer: 2,
      bars: `
        . . . G3+B3 - . . . . G3+B3 - . | . . . G3+B3 - . . . . G3+B3 - . |
        . . . G3+E4 - . . . . G3+E4 - . | . . . F#3+D#4 - . . . . F#3+D#4 - . |
        . . . G3+B3 - . . . . G3+B3 - . | . . . G3+B3 - . . . . G3+B3 - . |
        . . . A3+E4 - . . . . A3+E4 - . | . . . F#3+D#4 - . . . . F#3+D#4 - . |
        . . . G3+E4 - . . . . G3+E4 - . | . . . A3+F#4 - . . . . A3+F#4 - . |
        . . . B3+G4 - . . . . B3+G4 - . | . . . G3+B3 - . . . . G3+B3 - . |
        . . . A3+E4 - . . . . A3+E4 - . | . . . G3+E4 - . . . . G3+E4 - . |
        . . . F#3+D#4 - . . . . F#3+D#4 - . | . . . F#3+D#4 - . . . . F#3+D#4 - . |`,
    },
    {
      instrument: "drums",
      layer: 3,
      bars: `
        kick . shake brush . shake kick . kick brush . shake |
        kick . shake brush . shake tom tom tom brush . tom |`,
    },
    {
      instrument: "bell",
      layer: 4,
      bars: `
        .   .   .   .   .   .   B5  E6  G6  .   .   .   | .   .   .   .   .   .   B5  E6  G6  .   .   .   |
        .   .   .   .   .   .   C6  E6  G6  .   .   .   | .   .   .   .   .   .   B5  D#6 F#6 .   .   .   |
        .   .   .   .   .   .   B5  E6  G6  .   .   .   | .   .   .   .   .   .   B5  E6  G6  .   .   .   |
        .   .   .   .   .   .   C6  E6  A6  .   .   .   | .   .   .   .   .   .   B5  D#6 F#6 .   .   .   |
        .   .   .   .   .   .   C6  E6  G6  .   .   .   | .   .   .   .   .   .   D6  F#6 A6  .   .   .   |
        .   .   .   .   .   .   B5  D6  G6  .   .   .   | .   .   .   .   .   .   B5  E6  G6  .   .   .   |
        .   .   .   .   .   .   C6  E6  A6  .   .   .   | .   .   .   .   .   .   C6  E6  G6  .   .   .   |
        .   .   .   .   .   .   B5  D#6 F#6 .   .   .   | .   .   .   .   .   .   B5  D#6 F#6 .   .   .   |`,
    },
  ],
};
