import type { ComponentChildren } from "preact";
import type { State } from "../engine/rules.ts";
import type { Look } from "../render/surface.ts";
import type { OverlayProps } from "./overlay.ts";

export interface SeatProps<S extends State = State> extends OverlayProps<S> {
  readonly seat: number;
  /** The shell's words: the player's name, and how they steer. */
  readonly children: ComponentChildren;
}

export interface RosterProps<S extends State = State> extends OverlayProps<S> {
  /** The run's, which in a friend's replay has the friend's outfit. */
  readonly look: Look;
  /** A run that is watched calls nobody "You". */
  readonly watched: boolean;
}

/** What a game shows of those who compete on one field. */
export interface Contest<S extends State = State> {
  colorOf(state: S, seat: number, look: Look): string;
  /** Fills a person's card, where several share the screen. */
  Seat(props: SeatProps<S>): ComponentChildren;
  /** For more of them than the HUD's figures can list. */
  readonly crowd?: {
    /** In the HUD, in place of a match's figures. */
    Round(props: OverlayProps<S>): ComponentChildren;
    /** In the HUD, in place of the run's other figures. */
    Roster(props: RosterProps<S>): ComponentChildren;
    /** Over the field. */
    Banner(props: OverlayProps<S>): ComponentChildren;
    /** Takes the field's place behind the result, won or lost. */
    Podium(props: { state: S }): ComponentChildren;
  };
}
