import type { Tune } from "../notation.ts";

// A caravan in seven, counted 2 + 2 + 3, in D Phrygian dominant. The reed winds round the step from Eb to F#.
// D  D  Eb  D  D  Gm  Cm  D  Gm  Gm  Cm  Cm  Eb  Cm  Eb  D
export const tune: Tune = {
  beatsPerMinute: 108,
  stepsPerBar: 7,
  swing: 0,
  scale: ["D5", "Eb5", "F#5", "G5", "A5", "Bb5", "C6", "D6"],
  parts: [
    {
      instrument: "reed",
      layer: 1,
      bars: `
        D5  -   Eb5 F#5 G5  F#5 Eb5 | D5  -   -   -   .   A4  C5  |
        Eb5 -   G5  -   F#5 G5  Eb5 | D5  -   -   -   .   .   .   |
        F#5 -   G5  A5  Bb5 A5  G5  | Bb5 -   G5  -   D5  -   .   |
        Eb5 G5  Eb5 D5  C5  -   Eb5 | D5  -   -   -   .   .   .   |
        G5  -   -   A5  Bb5 -   D6  | C6  Bb5 A5  Bb5 G5  -   .   |
        G5  -   -   Eb5 C5  Eb5 G5  | A5  G5  F#5 G5  Eb5 -   .   |
        Bb5 -   G5  -   Eb5 F#5 G5  | Eb5 -   C5  -   G4  A4  C5  |
        Bb4 -   Eb5 -   G5  F#5 Eb5 | D5  -   -   -   .   .   .   |`,
    },
    {
      instrument: "bass",
      layer: 1,
      bars: `
        D3  -   .   .   A2  -   D3  | D3  -   .   .   A2  -   D3  |
        Eb3 -   .   .   Bb2 -   Eb3 | D3  -   .   .   A2  -   D3  |
        D3  -   .   .   A2  -   D3  | G2  -   .   .   D3  -   G2  |
        C3  -   .   .   G2  -   C3  | D3  -   .   .   A2  -   D3  |
        G2  -   .   .   D3  -   G2  | G2  -   .   .   D3  -   G2  |
        C3  -   .   .   G2  -   C3  | C3  -   .   .   G2  -   C3  |
        Eb3 -   .   .   Bb2 -   Eb3 | C3  -   .   .   G2  -   C3  |
        Eb3 -   .   .   Bb2 -   Eb3 | D3  -   .   .   A2  -   D3  |`,
    },
    {
      instrument: "harp",
      layer: 2,
      bars: `
        . D4 F#4+A4 . D4 A4 F#4 | . D4 F#4+A4 . D4 A4 F#4 |
        . Eb4 G4+Bb4 . Eb4 Bb4 G4 | . D4 F#4+A4 . D4 A4 F#4 |
        . D4 F#4+A4 . D4 A4 F#4 | . D4 G4+Bb4 . D4 Bb4 G4 |
        . C4 Eb4+G4 . C4 G4 Eb4 | . D4 F#4+A4 . D4 A4 F#4 |
        . D4 G4+Bb4 . D4 Bb4 G4 | . D4 G4+Bb4 . D4 Bb4 G4 |
        . C4 Eb4+G4 . C4 G4 Eb4 | . C4 Eb4+G4 . C4 G4 Eb4 |
        . Eb4 G4+Bb4 . Eb4 Bb4 G4 | . C4 Eb4+G4 . C4 G4 Eb4 |
        . Eb4 G4+Bb4 . Eb4 Bb4 G4 | . D4 F#4+A4 . D4 A4 F#4 |`,
    },
    {
      instrument: "drums",
      layer: 3,
      bars: `
        kick . tom shake kick tom shake | kick shake tom . brush tom tom |`,
    },
    {
      instrument: "bell",
      layer: 4,
      bars: `
        .   .   .   .   .   .   .   | .   A6  F#6 D6  .   .   .   |
        .   .   .   .   .   .   .   | .   .   D6  Eb6 F#6 Eb6 D6  |
        .   .   .   .   .   .   .   | .   .   .   .   .   G6  D6  |
        .   .   .   .   .   .   .   | .   .   A6  G6  F#6 Eb6 D6  |
        .   D6  G6  .   .   .   .   | .   .   .   .   .   D6  G6  |
        .   C6  Eb6 .   .   .   .   | .   .   .   .   .   G6  C6  |
        .   Eb6 .   G6  .   .   .   | .   G6  .   Eb6 .   .   .   |
        .   .   .   .   .   .   .   | .   A5  D6  F#6 A6  .   .   |`,
    },
  ],
};
