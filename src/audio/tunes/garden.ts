import type { Tune } from "../notation.ts";

// A stroll in C major: a skipping tune (A), a broader one that climbs to the top note (B), and A with a new ending.
//
// A   C    Am   F    G    C      Am     Dm G   C
// B   F    G    Em   Am   Dm     Em     F      G
// A'  C    Am   F    G    F C    Dm G   C      F G
export const tune: Tune = {
  beatsPerMinute: 112,
  stepsPerBar: 8,
  swing: 0.16,
  scale: ["C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6"],
  parts: [
    {
      instrument: "flute",
      layer: 1,
      bars: `
        E5 -  G5 E5 C5 -  .  G4 | A4 C5 E5 -  D5 C5 -  .  | A4 -  C5 A4 F5 -  E5 C5 | D5 -  -  B4 G4 -  .  .  |
        E5 -  G5 E5 C5 -  .  G4 | A4 C5 E5 -  A5 G5 -  E5 | F5 -  E5 D5 B4 -  D5 -  | C5 -  -  -  .  .  .  .  |

        A5 -  -  G5 F5 -  C5 -  | G5 -  -  F5 D5 -  B4 -  | G5 -  -  E5 B4 -  D5 -  | C5 -  -  -  .  A4 B4 C5 |
        D5 -  -  E5 F5 -  A4 -  | E5 -  -  F5 G5 -  B4 -  | F5 -  -  G5 A5 -  C6 -  | B5 -  A5 G5 -  F5 D5 .  |

        E5 -  G5 E5 C5 -  .  G4 | A4 C5 E5 -  D5 C5 -  .  | A4 -  C5 A4 F5 -  G5 A5 | G5 -  -  D5 B4 -  .  .  |
        A5 -  F5 A5 G5 -  E5 C5 | D5 F5 A4 -  B4 -  D5 -  | C5 -  -  -  .  .  .  .  | .  .  .  .  .  G4 B4 D5 |`,
    },
    {
      instrument: "bass",
      layer: 1,
      bars: `
        C3 -  .  .  G2 -  .  .  | A2 -  .  .  E3 -  .  .  | F2 -  .  .  A2 -  .  .  | G2 -  .  .  G2 -  B2 -  |
        C3 -  .  .  G2 -  .  .  | A2 -  .  .  C3 -  .  .  | D3 -  .  .  G2 -  .  .  | C3 -  G2 -  C3 -  E3 -  |

        F3 -  -  C3 F2 -  .  .  | G2 -  -  D3 G3 -  .  .  | E3 -  -  B2 E3 -  .  .  | A2 -  -  E3 A2 -  .  .  |
        F2 -  -  A2 D3 -  .  .  | G2 -  -  B2 E3 -  .  .  | A2 -  -  C3 F3 -  .  .  | G3 -  D3 -  G2 -  B2 -  |

        C3 -  .  .  G2 -  .  .  | A2 -  .  .  E3 -  .  .  | F2 -  .  .  A2 -  .  .  | B2 -  .  .  G2 -  .  .  |
        F2 -  .  .  C3 -  .  .  | D3 -  .  .  G2 -  .  .  | C3 -  .  .  E3 -  .  .  | F3 -  .  .  G3 -  G2 -  |`,
    },
    {
      instrument: "keys",
      layer: 2,
      bars: `
        . . E4+G4 . . . E4+G4 . | . . C4+E4 . . . C4+E4 . | . . C4+F4 . . . C4+A4 . | . . B3+G4 . . . D4+G4 . |
        . . E4+G4 . . . E4+G4 . | . . C4+E4 . . . E4+A4 . | . . F4+A4 . . . B3+F4 . | . . E4+G4 . . . C4+G4 . |

        C4+A4 - - - - - - -     | B3+G4 - - - - - - -     | B3+G4 - - - - - - -     | C4+E4 - - - - - - -     |
        D4+A4 - - - - - - -     | E4+B4 - - - - - - -     | F4+C5 - - - - - - -     | D4+B4 - - - F4+B4 - - - |

        . . E4+G4 . . . E4+G4 . | . . C4+E4 . . . C4+E4 . | . . C4+F4 . . . C4+F4 . | . . D4+G4 . . . D4+G4 . |
        . . F4+A4 . . . E4+G4 . | . . D4+F4 . . . B3+F4 . | . . E4+G4 . . . C4+G4 . | . . C4+A4 . . . D4+F4 . |`,
    },
    {
      instrument: "drums",
      layer: 3,
      bars: `
        kick . brush shake kick . brush shake | kick . brush shake kick .     brush shake |
        kick . brush shake kick . brush shake | kick . brush kick  .    shake brush brush |`,
    },
    // It answers in the melody's gaps.
    {
      instrument: "bell",
      layer: 4,
      bars: `
        .  .  .  .  .  G6 E6 .  | .  .  .  .  .  .  E6 C6 | .  .  .  .  .  A6 .  .  | .  G6 .  .  .  B5 D6 G6 |
        .  .  .  .  .  G6 E6 .  | C6 .  .  .  .  .  C6 .  | A5 .  .  .  G6 .  .  .  | E6 .  G6 E6 C6 E6 G6 .  |

        .  C6 F6 .  .  A6 .  .  | .  B5 D6 .  .  G6 .  .  | .  B5 E6 .  .  G6 .  .  | .  C6 E6 A6 E6 .  .  .  |
        .  A5 F6 .  .  D6 .  .  | .  B5 G6 .  .  E6 .  .  | .  C6 A6 .  .  F6 .  .  | G6 .  .  .  D6 .  .  B5 |

        C6 .  .  .  .  G6 E6 .  | .  .  .  .  .  .  E6 C6 | .  .  .  .  .  C6 .  .  | .  B5 .  .  .  D6 G6 .  |
        F6 .  .  .  E6 .  .  .  | F6 .  .  .  D6 .  .  .  | E6 .  G6 E6 C6 E6 G6 .  | A6 .  F6 .  D6 .  .  .  |`,
    },
  ],
};
