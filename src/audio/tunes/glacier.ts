import type { Tune } from "../notation.ts";

// Wide and still, in five, in A Lydian: long glassy notes over a bass that hardly moves.
// A  B  A  B  F#m  C#m  E  B  A  B  E  A
export const tune: Tune = {
  beatsPerMinute: 100,
  stepsPerBar: 10,
  swing: 0,
  scale: ["C#5", "D#5", "E5", "G#5", "A5", "B5", "C#6", "E6"],
  parts: [
    {
      instrument: "glass",
      layer: 1,
      bars: `
        E5  .   .   A5  .   .   G#5 .   E5  .   | D#5 .   .   F#5 .   .   B5  .   .   .   |
        C#6 .   .   B5  A5  .   E5  .   C#5 .   | D#5 .   .   .   .   .   B4  .   .   .   |
        C#5 .   .   F#5 .   .   A5  .   G#5 F#5 | G#5 .   .   E5  .   .   C#5 .   .   .   |
        B4  .   E5  .   G#5 .   B5  .   C#6 .   | D#6 .   .   B5  .   .   F#5 .   .   .   |
        E6  .   .   C#6 .   .   A5  .   G#5 A5  | B5  .   .   F#5 .   .   D#5 .   .   .   |
        E5  .   .   G#5 .   .   F#5 .   D#5 .   | C#5 .   .   .   .   .   .   .   .   .   |`,
    },
    {
      instrument: "bass",
      layer: 1,
      bars: `
        A2  -   -   -   -   -   E3  -   -   -   | A2  -   -   -   -   -   F#3 -   -   -   |
        A2  -   -   -   -   -   E3  -   -   -   | A2  -   -   -   -   -   F#3 -   -   -   |
        F#2 -   -   -   -   -   C#3 -   -   -   | C#3 -   -   -   -   -   G#2 -   -   -   |
        E3  -   -   -   -   -   B2  -   -   -   | A2  -   -   -   -   -   F#3 -   -   -   |
        A2  -   -   -   -   -   E3  -   -   -   | A2  -   -   -   -   -   F#3 -   -   -   |
        E3  -   -   -   -   -   B2  -   -   -   | A2  -   -   -   -   -   E3  -   -   -   |`,
    },
    {
      instrument: "keys",
      layer: 2,
      bars: `
        . C#4+E4 - - - - . E4+G#4 - - | . B3+D#4 - - - - . D#4+F#4 - - |
        . C#4+E4 - - - - . E4+G#4 - - | . B3+D#4 - - - - . D#4+F#4 - - |
        . C#4+F#4 - - - - . F#4+A4 - - | . C#4+E4 - - - - . E4+G#4 - - |
        . B3+E4 - - - - . E4+G#4 - - | . B3+D#4 - - - - . D#4+F#4 - - |
        . C#4+E4 - - - - . E4+G#4 - - | . B3+D#4 - - - - . D#4+F#4 - - |
        . B3+E4 - - - - . E4+G#4 - - | . C#4+E4 - - - - . E4+G#4 - - |`,
    },
    {
      instrument: "drums",
      layer: 3,
      bars: `
        kick . shake shake . shake brush . shake . | kick . shake shake . shake brush . shake shake |`,
    },
    {
      instrument: "bell",
      layer: 4,
      bars: `
        .   .   .   .   .   A6  .   E6  .   A6  | .   .   .   .   .   F#6 .   D#6 .   F#6 |
        .   .   .   .   .   A6  .   E6  .   A6  | .   .   .   .   .   F#6 .   D#6 .   F#6 |
        .   .   .   .   .   A6  .   F#6 .   A6  | .   .   .   .   .   G#6 .   E6  .   G#6 |
        .   .   .   .   .   G#6 .   E6  .   G#6 | .   .   .   .   .   F#6 .   D#6 .   F#6 |
        .   .   .   .   .   A6  .   E6  .   A6  | .   .   .   .   .   F#6 .   D#6 .   F#6 |
        .   .   .   .   .   G#6 .   E6  .   G#6 | .   .   .   .   .   A6  .   E6  .   A6  |`,
    },
  ],
};
