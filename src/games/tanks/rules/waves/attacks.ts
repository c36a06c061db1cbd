/** Where an attack's rays go. A notch is 7.5°. */
export type Pattern =
  /** Centred on the tank, or straight down. */
  | { readonly aim: "tank" | "down"; readonly rays: number; readonly notches: number }
  /** Down the whole width of the field but for one gap. */
  | { readonly aim: "curtain" }
  /** Down every other lane, the tank's among them. */
  | { readonly aim: "lanes" }
  /** Down from the top of the field, onto the tank. */
  | { readonly aim: "overhead" };

export type Weapon =
  /** Speeds are in px/s. Each volley after the first is turned by `twist` notches. */
  | { readonly sends: "shots"; readonly speed: number; readonly volleys?: number; readonly twist?: number }
  | { readonly sends: "itself"; readonly speed: number }
  | { readonly sends: "brood"; readonly kind: "pebble" | "blob" | "dart" }
  | { readonly sends: "beams" };

/** `warn` is the steps from the warning to the attack, and `rest` those from there to the next warning. */
export type Attack = Pattern & Weapon & { readonly warn: number; readonly rest: number };

const AT_TANK = { aim: "tank", rays: 1, notches: 0 } as const;

const TABLE = {
  dive: { ...AT_TANK, sends: "itself", speed: 520, warn: 42, rest: 0 },
  snipe: { ...AT_TANK, sends: "shots", speed: 270, volleys: 2, warn: 36, rest: 55 },
  burst: { aim: "down", rays: 12, notches: 4, sends: "shots", speed: 170, warn: 40, rest: 65 },
  lance: { aim: "down", rays: 1, notches: 0, sends: "beams", warn: 45, rest: 75 },

  curtain: { aim: "curtain", sends: "shots", speed: 180, warn: 55, rest: 60 },
  salvo: { aim: "tank", rays: 3, notches: 3, sends: "shots", speed: 230, warn: 36, rest: 65 },
  broadside: { aim: "tank", rays: 5, notches: 2, sends: "shots", speed: 230, volleys: 2, warn: 36, rest: 60 },

  ram: { ...AT_TANK, sends: "itself", speed: 720, warn: 48, rest: 30 },
  strafe: { ...AT_TANK, sends: "shots", speed: 340, volleys: 5, warn: 36, rest: 60 },
  escort: { aim: "down", rays: 2, notches: 20, sends: "brood", kind: "dart", warn: 36, rest: 55 },

  swarm: { aim: "down", rays: 7, notches: 2, sends: "brood", kind: "pebble", warn: 36, rest: 40 },
  spawn: { aim: "down", rays: 3, notches: 5, sends: "brood", kind: "blob", warn: 36, rest: 60 },
  halo: { aim: "tank", rays: 24, notches: 2, sends: "shots", speed: 190, warn: 40, rest: 45 },
  spiral: {
    aim: "tank",
    rays: 6,
    notches: 8,
    sends: "shots",
    speed: 180,
    volleys: 16,
    twist: 3,
    warn: 45,
    rest: 40,
  },

  grille: { aim: "lanes", sends: "beams", warn: 50, rest: 32 },
  strike: { aim: "overhead", sends: "beams", warn: 38, rest: 4 },
} as const satisfies Record<string, Attack>;

export type AttackName = keyof typeof TABLE;
export const ATTACKS: Readonly<Record<AttackName, Attack>> = TABLE;

export const SHOT_SIZE = 14;
export const BEAM_WIDTH = 48;
