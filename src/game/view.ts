import type { GameEvent, State } from "../engine/rules.ts";
import type { Artwork } from "../render/artwork.ts";
import type { Surface } from "../render/surface.ts";

export interface Frame {
  /** How far the pieces have glided from the last state to this one, from 0 to 1. */
  readonly glide: number;
  /** The clock for effects, in milliseconds. It stands still while the game does. */
  readonly time: number;
  /** Point out the player's piece. */
  readonly highlight: boolean;
  readonly paused: boolean;
  /** Whether another frame follows at once. If not, this one stays on screen, so effects are shown at rest. */
  readonly animated: boolean;
  /** Whether the run is animated while it is under way, or drawn once a step. */
  readonly smooth: boolean;
}

export const STILL_FRAME: Frame = {
  glide: 1,
  time: 0,
  highlight: false,
  paused: false,
  animated: false,
  smooth: false,
};

/** A landscape that lies under the field and all around it, as a tile that repeats downwards. */
export interface Terrain {
  /** In the field's units. */
  readonly tileHeight: number;
  /** Its main colour, and the dark one that goes with it in the HUD. */
  readonly ground: string;
  readonly chip: string;
  /** Paints the tile between two distances from the field's left edge. */
  paint(surface: Surface, left: number, right: number): void;
}

/** Draws one run. It may remember effects, but the same state must draw well without them. */
export interface View<S extends State = State, E extends GameEvent = GameEvent> {
  /** How far beyond the field's edges `draw` may reach, in the field's units. */
  readonly overhang?: number;
  /**
   * What never moves, over the ground's colour or the player's picture, on a layer that is drawn
   * only when the size or the look changes.
   */
  drawGround(surface: Surface, state: S): void;
  /** Takes the place of the world's scenery. It is painted again whenever `of` gives another. */
  readonly terrain?: {
    of(state: S): Terrain;
    /** How far it has come down, in the field's units. */
    scrolled(state: S, glide: number): number;
  };
  draw(surface: Surface, state: S, frame: Frame): void;
  /** Paints one sprite ahead of need. It is called on each frame, in a countdown too, until it has none left. */
  warmUp?(surface: Surface, state: S): boolean;
  /** The player's piece alone, from another run on the same field. The surface is already translucent. */
  drawGhost(surface: Surface, state: S, glide: number): void;
  /** Hears what a step did, at that `time` on the effects clock. */
  onEvent(event: E, state: S, time: number): void;
}

/** A still picture for a menu, drawn in the player's theme. */
export interface Illustration {
  readonly width: number;
  readonly height: number;
  draw(surface: Surface): void;
}

/** What a tile shows. Its code is fetched after the screen is up, so that it never delays Play. */
export interface TilePicture {
  readonly illustration: () => Promise<Illustration>;
  /** A livelier picture of the same thing, which a theme with a world shows instead. */
  readonly poster?: () => Promise<Artwork>;
}
