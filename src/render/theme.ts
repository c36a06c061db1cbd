/** The colours of the page. Each becomes a CSS custom property of the same name. */
export interface PageColors {
  readonly page: string;
  readonly surface: string;
  readonly line: string;
  readonly text: string;
  readonly muted: string;
  readonly accent: string;
  readonly onAccent: string;
  /** Around the playfield. */
  readonly frame: string;
}

/** The colours of a playfield, by role, so that every game can use them. */
export interface FieldColors {
  readonly ground: string;
  /** The other squares of a chequered ground. */
  readonly groundAlt: string;
  readonly player: string;
  /** The player's markings and head. */
  readonly playerLight: string;
  /** Outlines and pupils. It stands out from `player`, `prize` and `danger`. */
  readonly ink: string;
  /** The whites of eyes, and the halo that sets pieces off from a background picture. */
  readonly paper: string;
  /** A second player, and a ghost. */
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
  readonly page: PageColors;
  readonly field: FieldColors;
}

export const THEMES = {
  light: {
    scheme: "light",
    pieces: "smooth",
    page: {
      page: "#f5f1e6",
      surface: "#fffdf8",
      line: "#d9d2be",
      text: "#1c2b24",
      muted: "#56645b",
      accent: "#12714b",
      onAccent: "#ffffff",
      frame: "#8db86b",
    },
    field: {
      ground: "#dcefb9",
      groundAlt: "#d2e9a9",
      player: "#159a68",
      playerLight: "#8fe6b4",
      ink: "#0c3a2a",
      paper: "#ffffff",
      prize: "#f0483e",
      danger: "#8b4fd6",
      rival: "#3447d6",
      wall: "#c08a55",
      treat: "#ffd23e",
    },
  },
  dark: {
    scheme: "dark",
    pieces: "smooth",
    page: {
      page: "#0d1519",
      surface: "#18252b",
      line: "#31444d",
      text: "#eaf3ee",
      muted: "#9db1ab",
      accent: "#5fe0a0",
      onAccent: "#06251a",
      frame: "#34535c",
    },
    field: {
      ground: "#15262c",
      groundAlt: "#192d34",
      player: "#3fcf8a",
      playerLight: "#c4f7d6",
      ink: "#06140f",
      paper: "#ffffff",
      prize: "#ff6257",
      danger: "#b98aff",
      rival: "#5f6cf5",
      wall: "#5d7480",
      treat: "#ffd95a",
    },
  },
  blocks: {
    scheme: "light",
    pieces: "blocks",
    page: {
      page: "#eeeee2",
      surface: "#ffffff",
      line: "#c4c4a4",
      text: "#22220f",
      muted: "#5a5a40",
      accent: "#626200",
      onAccent: "#ffffff",
      frame: "#808000",
    },
    field: {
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
    page: {
      page: "#000000",
      surface: "#16161c",
      line: "#393946",
      text: "#f4f4f8",
      muted: "#a9a9b8",
      accent: "#56d4f5",
      onAccent: "#00222c",
      frame: "#4a4a5c",
    },
    field: {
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
    page: {
      page: "#a9bf7b",
      surface: "#bccf91",
      line: "#728a4e",
      text: "#17240d",
      muted: "#314420",
      accent: "#22350f",
      onAccent: "#cfe0a6",
      frame: "#22350f",
    },
    field: {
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
    page: {
      page: "#000000",
      surface: "#000000",
      line: "#ffffff",
      text: "#ffffff",
      muted: "#ffffff",
      accent: "#ffe600",
      onAccent: "#000000",
      frame: "#ffffff",
    },
    field: {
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
} as const satisfies Record<string, Theme>;

export type ThemeName = keyof typeof THEMES;
