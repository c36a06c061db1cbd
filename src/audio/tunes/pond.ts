import type { Tune } from "../notation.ts";

// A slow waltz in F major, like a boat that rocks. The second half rises to its top note and drifts home.
// F  Am  Bb  C  F  Dm  Gm  C  Bb  C  Am  Dm  Gm  C  F  F
export const tune: Tune = {
  beatsPerMinute: 92,
  stepsPerBar: 6,
  swing: 0.06,
  scale: ["C5", "D5", "F5", "G5", "A5", "C6", "D6", "F6"],
  parts: [
    {
      instrument: "flute",
      layer: 1,
      bars: `
        A4  -   -   C5  F5  -   | E5  -   -   -   C5  -   | D5  -   -   F5  Bb5 A5  | G5  -   -   -   .   .   |
        A4  -   -   C5  F5  G5  | A5  -   -   F5  D5  -   | Bb4 -   D5  -   G5  F5  | E5  -   -   -   .   C5  |
        D5  -   F5  -   Bb5 -   | C6  -   -   Bb5 G5  -   | A5  -   -   E5  C5  E5  | F5  -   -   -   .   D5  |
        Bb5 -   -   A5  G5  D5  | E5  -   G5  -   Bb4 -   | A4  -   C5  -   G5  -   | F5  -   -   -   .   .   |`,
    },
    {
      instrument: "bass",
      layer: 1,
      bars: `
        F2  -   -   .   C3  .   | A2  -   -   .   E3  .   | Bb2 -   -   .   F3  .   | C3  -   -   .   G2  .   |
        F2  -   -   .   C3  .   | D3  -   -   .   A2  .   | G2  -   -   .   D3  .   | C3  -   -   .   G2  .   |
        Bb2 -   -   .   F3  .   | C3  -   -   .   G2  .   | A2  -   -   .   E3  .   | D3  -   -   .   A2  .   |
        G2  -   -   .   D3  .   | C3  -   -   .   G2  .   | F2  -   -   .   C3  .   | F2  -   -   .   C3  .   |`,
    },
    {
      instrument: "harp",
      layer: 2,
      bars: `
        .   C4  F4  A4  F4  C4  | .   C4  E4  A4  E4  C4  | .   D4  F4  Bb4 F4  D4  | .   C4  E4  G4  E4  C4  |
        .   C4  F4  A4  F4  C4  | .   D4  F4  A4  F4  D4  | .   D4  G4  Bb4 G4  D4  | .   C4  E4  G4  E4  C4  |
        .   D4  F4  Bb4 F4  D4  | .   C4  E4  G4  E4  C4  | .   C4  E4  A4  E4  C4  | .   D4  F4  A4  F4  D4  |
        .   D4  G4  Bb4 G4  D4  | .   C4  E4  G4  E4  C4  | .   C4  F4  A4  F4  C4  | .   C4  F4  A4  F4  C4  |`,
    },
    {
      instrument: "drums",
      layer: 3,
      bars: `
        kick . shake . shake . | kick . shake . drip . |
        kick . shake . shake . | kick . brush drip . drip |`,
    },
    {
      instrument: "bell",
      layer: 4,
      bars: `
        .  .  .  .  .  .  | .  .  A6 E6 .  .  | .  .  .  .  .  .  | .  .  E6 G6 C6 .  |
        .  .  .  .  .  .  | .  D6 F6 .  .  .  | .  .  .  .  .  .  | .  C6 E6 G6 .  .  |
        .  F6 .  D6 .  .  | .  E6 .  .  .  G6 | .  C6 .  .  .  .  | .  A6 F6 D6 .  .  |
        .  D6 .  .  .  .  | .  .  .  C6 .  E6 | F6 .  .  .  .  .  | .  C6 F6 A6 F6 C6 |`,
    },
  ],
};
