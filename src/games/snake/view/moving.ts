import { type Box, boxRound, union } from "../../../kit/boxes.ts";
import { BODY_REACH, BULGE_REACH, SPOTTED, TAPER } from "./body.ts";
import { FACE_REACH } from "./face.ts";
import type { Track } from "./spine.ts";

/** A snake this short has no still middle that would be worth a second box. */
const SHORT = 12;

/** The boxes round all of a smooth snake that changes during a step: its front and its tail. */
export function movingEnds(track: Track, length: number, bulges: readonly number[]): Box[] {
  const boxAt = (distance: number, reach: number): Box =>
    boxRound(...track.at(Math.min(distance, length)), reach);
  const boxesAlong = (from: number, count: number, reach: number): Box[] =>
    Array.from({ length: count }, (_, index) => boxAt(Math.max(0, from + index), reach));
  const front = [
    ...boxesAlong(0, 2, FACE_REACH),
    ...boxesAlong(2, SPOTTED - 1, BODY_REACH),
    ...bulges.map((distance) => boxAt(distance, BULGE_REACH)),
  ].reduce(union);
  const waist = Math.floor(length - 1 - TAPER);
  const tail = boxesAlong(waist, length + 1 - waist, BODY_REACH).reduce(union);
  return length <= SHORT ? [union(front, tail)] : [front, tail];
}
