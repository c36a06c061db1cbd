export const WORLD_NAMES = ["garden", "pond", "desert", "glacier", "cavern", "volcano"] as const;
export type WorldName = (typeof WORLD_NAMES)[number];

/** The colours of a place, beyond those of its ground, which are the theme's. */
export interface World {
  readonly name: WorldName;
  /** At night the scenery is dimmed, and lights come on. */
  readonly night: boolean;
  /** The pale rim that sets pieces off, where the ground is dark. */
  readonly pieceRim?: string;
  /** The marks on the ground. */
  readonly fleck: string;
  readonly wall: string;
  /** The tray that the field lies in. */
  readonly tray: string;
  /** What lies around the tray, and what grows there. */
  readonly land: string;
  readonly leaves: string;
}

export const GARDEN: World = {
  name: "garden",
  night: false,
  fleck: "#98cb4e",
  wall: "#359640",
  tray: "#e2a35c",
  land: "#3f9f4c",
  leaves: "#45ad4a",
};

export const GARDEN_AT_NIGHT: World = {
  name: "garden",
  night: true,
  pieceRim: "#fff0d66e",
  fleck: "#386878",
  wall: "#4a9a68",
  tray: "#77809f",
  land: "#14293f",
  leaves: "#1f5560",
};
