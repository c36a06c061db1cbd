import { GARDEN, GARDEN_AT_NIGHT, type World } from "./worlds.ts";

/** The colours of a playfield, by role, so that every game can use them. */
export interface FieldColors {
  readonly ground: string;
  /** The other squares of a chequered ground. */
  readonly groundAlt: string;
  /** Lines drawn on the ground. */
  readonly line: string;
  readonly player: string;
  /** The player's markings and head. */
  readonly playerLight: string;
  /** Outlines and pupils. It stands out from `player`, `prize` and `danger`. */
  readonly ink: string;
  /** The whites of eyes, and the halo that sets pieces off from a background picture. */
  readonly paper: string;
  /** A second player and, in a flat theme, a ghost. */
  readonly rival: string;
  readonly wall: string;
  readonly prize: string;
  /** What can be eaten or picked up besides the prize. */
  readonly treat: string;
  readonly danger: string;
}

/** How pieces are cut. */
export type PieceStyle = "smooth" | "blocks" | "beads" | "pixels";

export interface Theme {
  readonly scheme: "light" | "dark";
  readonly pieces: PieceStyle;
  /** The world that the field lies in. A theme without one is flat, and has only its own colours. */
  readonly world?: World;
  readonly field: FieldColors;
}

export type ThemeName = "light" | "dark" | "blocks" | "beads" | "pocket" | "contrast";

/** The colours of the page around the field are in ui/styles/themes.css. */
export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  light: {
    scheme: "light",
    pieces: "smooth",
    world: GARDEN,
    field: {
      line: "#6fa043",
      ground: "#c3e876",
      groundAlt: "#aedb5e",
      player: "#0fb3ae",
      playerLight: "#ffe14d",
      ink: "#0b3142",
      paper: "#ffffff",
      prize: "#f5352f",
      danger: "#9a45f0",
      rival: "#f2493f",
      wall: "#c08a55",
      treat: "#ffd23e",
    },
  },
  dark: {
    scheme: "dark",
    pieces: "smooth",
    world: GARDEN_AT_NIGHT,
    field: {
      line: "#5d8a9e",
      ground: "#2a4f66",
      groundAlt: "#224358",
      player: "#0fb3ae",
      playerLight: "#ffe14d",
      ink: "#0a1626",
      paper: "#ffffff",
      prize: "#ff6257",
      danger: "#b98aff",
      rival: "#f2493f",
      wall: "#5d7480",
      treat: "#ffd95a",
    },
  },
  blocks: {
    scheme: "light",
    pieces: "blocks",
    field: {
      line: "#808000",
      ground: "#ffffff",
      groundAlt: "#ffffff",
      player: "#8c8c8c",
      playerLight: "#f2b632",
      ink: "#262626",
      paper: "#ffffff",
      prize: "#e0301e",
      danger: "#7a45c9",
      rival: "#5b9bf0",
      wall: "#a3a33a",
      treat: "#ffe14d",
    },
  },
  beads: {
    scheme: "dark",
    pieces: "beads",
    field: {
      line: "#4a4a5c",
      ground: "#000000",
      groundAlt: "#000000",
      player: "#2bb8e6",
      playerLight: "#ffd84d",
      ink: "#000000",
      paper: "#ffffff",
      prize: "#ff5470",
      danger: "#c58bff",
      rival: "#ff9f43",
      wall: "#565668",
      treat: "#ffe95c",
    },
  },
  pocket: {
    scheme: "light",
    pieces: "pixels",
    field: {
      line: "#22350f",
      ground: "#b5cb84",
      groundAlt: "#b0c77e",
      player: "#2c4216",
      playerLight: "#6f8a45",
      ink: "#17240d",
      paper: "#cfe0a6",
      prize: "#2c4216",
      danger: "#17240d",
      rival: "#4d6630",
      wall: "#5c7638",
      treat: "#cfe0a6",
    },
  },
  contrast: {
    scheme: "dark",
    pieces: "smooth",
    field: {
      line: "#ffffff",
      ground: "#000000",
      groundAlt: "#000000",
      player: "#ffe600",
      playerLight: "#ffffff",
      ink: "#000000",
      paper: "#ffffff",
      prize: "#22e5ff",
      danger: "#ff6bd8",
      rival: "#ffffff",
      wall: "#808080",
      treat: "#8dff57",
    },
  },
};
