import type { Tune } from "../notation.ts";

// On tiptoe, in nine, in C Dorian. Each short call leaves a gap, in which the bell is its echo.
// Cm  Cm  F  Cm  Eb  F  Gm  Gm  Cm  Cm  F  Bb  Eb  F  Gm  Cm
export const tune: Tune = {
  beatsPerMinute: 132,
  stepsPerBar: 9,
  swing: 0,
  scale: ["C5", "Eb5", "F5", "G5", "A5", "Bb5", "C6", "Eb6"],
  parts: [
    {
      instrument: "marimba",
      layer: 1,
      bars: `
        C5  .   Eb5 G5  .   .   .   .   .   | G4  .   Bb4 C5  .   .   .   .   .   |
        A4  .   C5  F5  .   Eb5 C5  .   A4  | G4  .   .   C5  .   .   .   .   .   |
        Eb5 .   G5  Bb5 .   .   .   .   .   | A5  .   F5  C5  .   .   .   .   .   |
        D5  .   F5  G5  .   F5  D5  .   Bb4 | G4  .   .   D5  .   .   .   .   .   |
        G5  .   F5  Eb5 .   .   .   .   .   | Eb5 .   D5  C5  .   .   .   .   .   |
        C5  .   F5  A5  .   G5  F5  .   Eb5 | D5  .   .   F5  .   .   .   .   .   |
        G5  .   Bb5 G5  .   Eb5 Bb4 .   .   | F5  .   A5  F5  .   C5  A4  .   .   |
        Bb4 .   D5  G5  .   F5  D5  .   Bb4 | C5  .   .   C4  .   .   .   .   .   |`,
    },
    {
      instrument: "bass",
      layer: 1,
      bars: `
        C3  -   .   .   .   G2  Bb2 -   .   | C3  -   .   .   .   G2  Bb2 -   .   |
        F2  -   .   .   .   C3  A2  -   .   | C3  -   .   .   .   G2  Bb2 -   .   |
        Eb3 -   .   .   .   Bb2 G2  -   .   | F2  -   .   .   .   C3  A2  -   .   |
        G2  -   .   .   .   D3  Bb2 -   .   | G2  -   .   .   .   D3  Bb2 -   .   |
        C3  -   .   .   .   G2  Bb2 -   .   | C3  -   .   .   .   G2  Bb2 -   .   |
        F2  -   .   .   .   C3  A2  -   .   | Bb2 -   .   .   .   F2  D3  -   .   |
        Eb3 -   .   .   .   Bb2 G2  -   .   | F2  -   .   .   .   C3  A2  -   .   |
        G2  -   .   .   .   D3  Bb2 -   .   | C3  -   .   .   .   G2  Bb2 -   .   |`,
    },
    {
      instrument: "keys",
      layer: 2,
      bars: `
        . . . Eb4+G4 - - - - . | . . . Eb4+G4 - - - - . | . . . C4+A4 - - - - . | . . . Eb4+G4 - - - - . |
        . . . Bb3+G4 - - - - . | . . . C4+A4 - - - - . | . . . Bb3+F4 - - - - . | . . . Bb3+F4 - - - - . |
        . . . Eb4+G4 - - - - . | . . . Eb4+G4 - - - - . | . . . C4+A4 - - - - . | . . . D4+F4 - - - - . |
        . . . Bb3+G4 - - - - . | . . . C4+A4 - - - - . | . . . Bb3+F4 - - - - . | . . . Eb4+G4 - - - - . |`,
    },
    {
      instrument: "drums",
      layer: 3,
      bars: `
        kick . . . . shake tom . . | kick . . drip . . tom . shake |
        kick . . . . shake tom . . | kick . drip . . drip tom tom . |`,
    },
    {
      instrument: "bell",
      layer: 4,
      bars: `
        .   .   .   .   .   C6  Eb6 .   G6  | .   .   .   .   .   G5  Bb5 .   C6  |
        .   .   .   .   .   .   .   .   .   | .   .   .   .   .   G5  C6  .   .   |
        .   .   .   .   .   Eb6 G6  .   Bb6 | .   .   .   .   .   A6  F6  .   C6  |
        .   .   .   .   .   .   .   .   .   | .   .   .   .   .   G5  D6  .   .   |
        .   .   .   .   .   G6  F6  .   Eb6 | .   .   .   .   .   Eb6 D6  .   C6  |
        .   .   .   .   .   .   .   .   .   | .   .   .   .   .   D6  F6  .   .   |
        .   .   .   .   .   .   .   .   Eb6 | .   .   .   .   .   .   .   .   F6  |
        .   .   .   .   .   .   .   .   .   | .   .   .   .   .   G6  Eb6 .   C6  |`,
    },
  ],
};
