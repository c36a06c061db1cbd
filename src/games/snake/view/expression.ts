import { DIRECTIONS, type Direction } from "../../../engine/direction.ts";
import type { Frame } from "../../../game/view.ts";
import { TURN } from "../../../render/paint.ts";
import { type Features, isCalm, type Mood } from "../art/head.ts";

/** A head is drawn at this many angles. */
export const NOTCHES = 16;
const NOTCH = TURN / NOTCHES;
const QUARTER_TURN_MS = 90;
const GAZE_MS = 120;
const BLINK = { everyMs: 3900, ms: 130 } as const;
const FLICK = { everyMs: 1700, ms: 240 } as const;

/** What moves in a face. Angles are as in art/head.ts. */
export interface Expression extends Features {
  readonly turn: number;
  readonly gaze: number;
}

export function turnOf(way: Direction): number {
  return (((DIRECTIONS.indexOf(way) + 2) % 4) * TURN) / 4;
}

export function restingExpression(way: Direction): Expression {
  return { turn: turnOf(way), gaze: turnOf(way) + TURN / 4, tongue: 0, blinks: false };
}

/** The short way round from one angle to another. */
function angleBetween(from: number, to: number): number {
  return to - from - TURN * Math.round((to - from) / TURN);
}

/** Gives the expression in each frame. `gaze` is where the snake wants to look, if not ahead. */
export type Animator = (facing: Direction, mood: Mood, gaze: number | undefined, frame: Frame) => Expression;

/** `offsetMs` keeps two snakes from blinking together. */
export function createAnimator(offsetMs: number): Animator {
  let last: { readonly time: number; readonly turn: number; readonly gaze: number } | undefined;
  return (facing, mood, wantedGaze, { time, animated }) => {
    const resting = restingExpression(facing);
    const target = { time, turn: resting.turn, gaze: wantedGaze ?? resting.gaze };
    const from = animated && last ? last : target;
    const ms = time - from.time;
    const toTurn = angleBetween(from.turn, target.turn);
    const left = Math.sign(toTurn) * Math.max(0, Math.abs(toTurn) - (ms * TURN) / 4 / QUARTER_TURN_MS);
    const gaze = target.gaze - angleBetween(from.gaze, target.gaze) * Math.exp((-3 * ms) / GAZE_MS);
    last = { time, turn: target.turn - left, gaze };
    // Rounded towards the new heading, so that a turn shows on its first frame however short that is.
    const notch = Math.round(target.turn / NOTCH) - Math.trunc((left * 0.999) / NOTCH);
    const idles = left === 0 && isCalm(mood);
    const clock = time + offsetMs;
    const flicked = (clock % FLICK.everyMs) / FLICK.ms;
    const flick = flicked < 1 ? Math.ceil(3 * Math.sin(flicked * Math.PI)) / 3 : 0;
    return {
      turn: ((notch + NOTCHES) % NOTCHES) * NOTCH,
      gaze,
      tongue: idles && mood === "cruising" ? (animated ? flick : Math.ceil(flick)) : 0,
      blinks: idles && animated && clock % BLINK.everyMs > BLINK.everyMs - BLINK.ms,
    };
  };
}
