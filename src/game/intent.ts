import { isDirection } from "../engine/direction.ts";

/** A finger's movement since its last drag, in the field's own units. */
export interface Drag {
  readonly kind: "drag";
  readonly finger: number;
  readonly dx: number;
  readonly dy: number;
}

/** What a player wants, whichever key, finger or stick said it. */
export type Intent =
  /** `control` is a direction, or the name of one of the game's actions. `seat` is 1 for a second player. */
  | { readonly kind: "press" | "release"; readonly control: string; readonly seat?: number }
  /** A direction that was down before the run could hear it. It is no new press, and ends no countdown. */
  | { readonly kind: "held"; readonly control: string }
  | Drag;

export type Emit = (intent: Intent) => void;

/**
 * With `turns`, a stroke is a swipe and a pad gives one direction at a time.
 * With `free`, a stroke is a drag and a pad gives diagonals too.
 */
export type Steering = "turns" | "free";

/** Marks all that one device says as coming from a seat. */
export function fromSeat(seat: number, emit: Emit): Emit {
  return (intent) =>
    emit(intent.kind === "press" || intent.kind === "release" ? { ...intent, seat } : intent);
}

/** Keeps count of the directions that are down. */
export function noteHeld(held: Set<string>, intent: Intent): void {
  if (intent.kind === "drag" || !isDirection(intent.control)) return;
  if (intent.kind === "release") held.delete(intent.control);
  else held.add(intent.control);
}
