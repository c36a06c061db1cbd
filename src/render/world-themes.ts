import { blend } from "./color.ts";
import type { Theme } from "./theme.ts";
import type { World, WorldName } from "./worlds.ts";

// The worlds beyond the Garden. Home shows none of them, so they are apart from the themes.

interface Palette extends Omit<World, "name" | "night" | "leaves"> {
  readonly ground: readonly [string, string];
}

const PALE_RIM = "#fff0d6";

const PALETTES: Readonly<Record<Exclude<WorldName, "garden">, Record<"day" | "night", Palette>>> = {
  pond: {
    day: {
      ground: ["#d0f6e8", "#b6ebdd"],
      fleck: "#8fd6d0",
      wall: "#8d99a8",
      tray: "#b9cf52",
      land: "#2b9fc4",
    },
    night: {
      ground: ["#2b5266", "#23465a"],
      fleck: "#40768a",
      wall: "#8793a8",
      tray: "#62805a",
      land: "#0f3150",
      pieceRim: PALE_RIM,
    },
  },
  desert: {
    day: {
      ground: ["#fde9b8", "#f6d99a"],
      fleck: "#e5bb70",
      wall: "#d4603a",
      tray: "#cf5f3f",
      land: "#f0a352",
    },
    night: {
      ground: ["#5c4a63", "#4f3f57"],
      fleck: "#77607a",
      wall: "#c9714f",
      tray: "#8c4f52",
      land: "#33243f",
      pieceRim: PALE_RIM,
    },
  },
  glacier: {
    day: {
      ground: ["#fdfdff", "#e5e9f9"],
      fleck: "#c9d3f0",
      wall: "#4463cf",
      tray: "#fbfeff",
      land: "#9ccbf2",
    },
    night: {
      ground: ["#46547f", "#3b4870"],
      fleck: "#6474a3",
      wall: "#4a6be0",
      tray: "#a3b4da",
      land: "#1d2c55",
      pieceRim: PALE_RIM,
    },
  },
  cavern: {
    day: {
      ground: ["#5b4d9b", "#4d4088"],
      fleck: "#7365b3",
      wall: "#c49af7",
      tray: "#7d6cb0",
      land: "#261c4a",
      pieceRim: PALE_RIM,
    },
    night: {
      ground: ["#40366f", "#352c60"],
      fleck: "#554a8a",
      wall: "#a983dd",
      tray: "#5a4d88",
      land: "#17112f",
      pieceRim: PALE_RIM,
    },
  },
  volcano: {
    day: {
      ground: ["#f0dccb", "#e3c9b6"],
      fleck: "#c7a08c",
      wall: "#3d3348",
      tray: "#4a3442",
      land: "#432536",
    },
    night: {
      ground: ["#743a4a", "#643040"],
      fleck: "#9c4f4f",
      wall: "#2c2538",
      tray: "#3a2935",
      land: "#26141f",
      pieceRim: PALE_RIM,
    },
  },
};

/** A theme as it is in a world. A flat theme is the same in all of them. */
export function themeIn(theme: Theme, name: WorldName): Theme {
  if (!theme.world || name === "garden") return theme;
  const { night, leaves } = theme.world;
  const {
    ground: [ground, groundAlt],
    ...colors
  } = PALETTES[name][night ? "night" : "day"];
  const world = { name, night, leaves, ...colors };
  // Fog is made of ink, so it takes the world's hue.
  const ink = blend(chipOf(world), "#0a0a18", 0.45);
  return { ...theme, world, field: { ...theme.field, ground, groundAlt, ink } };
}

const CHIPS: Readonly<Record<WorldName, string>> = {
  garden: "#12462f",
  pond: "#0a4a5e",
  desert: "#66291c",
  glacier: "#1f3a78",
  cavern: "#150e30",
  volcano: "#240f1c",
};

/** The dark colour behind the HUD's figures. */
export function chipOf({ name, night }: World): string {
  return night ? blend(CHIPS[name], "#090d1c", 0.7) : CHIPS[name];
}
