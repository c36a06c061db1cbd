import { keyIn, type Outfit } from "../../../render/surface.ts";
import type { Habit } from "../rules/arena/cast.ts";
import { HATS, type Hat } from "./hats.ts";
import { MOTIFS, type Motif } from "./motifs.ts";

export type Hue =
  | "teal"
  | "green"
  | "yellow"
  | "orange"
  | "red"
  | "pink"
  | "purple"
  | "indigo"
  | "blue"
  | "brown"
  | "grey"
  | "white";

export interface Skin {
  /** Sprites are kept by it, so skins that differ in anything differ in this. */
  readonly id: string;
  /** Two skins of one hue are too alike to share a board. */
  readonly hue: Hue;
  readonly body: string;
  readonly mark: string;
  /** The colours that take turns with `mark`, from one motif to the next. */
  readonly laterMarks?: readonly string[];
  readonly motif: Motif;
  readonly hat?: Hat;
  /** A rival's shows in its face. */
  readonly habit?: Habit;
}

/** The skins that a player can wear. The first four are Sprout in its plain colours. */
export const SKINS = {
  sprout: { id: "sprout", hue: "teal", body: "#0fb3ae", mark: "#ffe14d", motif: MOTIFS.diamonds },
  berry: { id: "berry", hue: "pink", body: "#e8479b", mark: "#ffe9a8", motif: MOTIFS.diamonds },
  sky: { id: "sky", hue: "blue", body: "#35aef2", mark: "#ffffff", motif: MOTIFS.diamonds },
  plum: { id: "plum", hue: "purple", body: "#a45fe0", mark: "#ffe14d", motif: MOTIFS.diamonds },
  tango: {
    id: "tango",
    hue: "orange",
    body: "#ff8a24",
    mark: "#5a2416",
    motif: MOTIFS.stripes,
    hat: HATS.ears,
  },
  bluebell: { id: "bluebell", hue: "blue", body: "#4a86f7", mark: "#e6f3ff", motif: MOTIFS.spots },
  coral: { id: "coral", hue: "red", body: "#f2493f", mark: "#fff1d0", motif: MOTIFS.bands },
  bumble: {
    id: "bumble",
    hue: "yellow",
    body: "#ffcb29",
    mark: "#3d2a2c",
    motif: MOTIFS.bands,
    hat: HATS.feelers,
  },
  fern: {
    id: "fern",
    hue: "green",
    body: "#3aa845",
    mark: "#d6f77c",
    motif: MOTIFS.chevrons,
    hat: HATS.leaves,
  },
  sweetheart: {
    id: "sweetheart",
    hue: "pink",
    body: "#ff85b6",
    mark: "#fff5f8",
    motif: MOTIFS.hearts,
    hat: HATS.redBow,
  },
  starry: {
    id: "starry",
    hue: "indigo",
    body: "#6a62e0",
    mark: "#ffe680",
    motif: MOTIFS.stars,
    hat: HATS.starClip,
  },
  rainbow: {
    id: "rainbow",
    hue: "white",
    body: "#fff3e0",
    mark: "#ff5a5a",
    motif: MOTIFS.wideBands,
    laterMarks: ["#ffb52e", "#54cc5c", "#3fa9ff", "#a56bff"],
  },
  robo: { id: "robo", hue: "grey", body: "#8fa6bf", mark: "#3b5575", motif: MOTIFS.plates, hat: HATS.aerial },
  dragon: {
    id: "dragon",
    hue: "purple",
    body: "#9a56e8",
    mark: "#7df0c8",
    motif: MOTIFS.scales,
    hat: HATS.horns,
  },
  royal: {
    id: "royal",
    hue: "yellow",
    body: "#f7b21b",
    mark: "#d22d55",
    motif: MOTIFS.diamonds,
    hat: HATS.crown,
  },
} as const satisfies Record<string, Skin>;

export type SkinId = keyof typeof SKINS;

export function wornSkin({ skin }: Outfit): SkinId {
  return keyIn(SKINS, skin) ?? "sprout";
}

/** After this many motifs their colours repeat. */
export function periodOf({ laterMarks = [] }: Skin): number {
  return laterMarks.length + 1;
}

/** The colour of a motif, by its number from the neck. */
export function markOf(skin: Skin, index: number): string {
  return skin.laterMarks?.[(index % periodOf(skin)) - 1] ?? skin.mark;
}

/** A snake's mirror image has its colours the other way round, and no hat. */
export function mirrored({ id, hue, body, mark, motif }: Skin): Skin {
  return { id: `${id} mirrored`, hue, body: mark, mark: body, motif };
}
