/** Where an attack's rays go. A notch is 7.5°. */
export type Pattern =
  /** Centred on a tank, or straight down. */
  | { readonly aim: "tank" | "down"; readonly rays: number; readonly notches: number }
  /** Down the whole width of the field but for one gap, this many shots wide. */
  | { readonly aim: "curtain"; readonly gap: number }
  /** Down every other lane, a tank's among them. */
  | { readonly aim: "lanes" }
  /** Down from the top of the field, onto a tank. */
  | { readonly aim: "overhead" }
  /** Each ray's start is a spot on the ground: under a tank, then beside, before and behind it. */
  | { readonly aim: "spots"; readonly spots: number };

export type Weapon =
  /** Speeds are in px/s. Each volley after the first is turned by `spin` notches. */
  | { readonly sends: "shots"; readonly speed: number; readonly volleys?: number; readonly spin?: number }
  | { readonly sends: "itself"; readonly speed: number }
  | { readonly sends: "brood"; readonly kind: "pebble" | "blob" | "dart" }
  | { readonly sends: "beams" }
  /** They fly over cover and burst where they land. */
  | { readonly sends: "bombs" };

/** `warn` is the steps from the warning to the attack, and `rest` those from there to the next warning. */
export type Attack = Pattern & Weapon & { readonly warn: number; readonly rest: number };

export const AT_TANK = { aim: "tank", rays: 1, notches: 0 } as const;
export const STRAIGHT_DOWN = { aim: "down", rays: 1, notches: 0 } as const;

export const SHOT_SIZE = 14;
export const BEAM_WIDTH = 48;
export const BURST_SIZE = 88;
