import { type Box, boxRound, joined } from "../../../kit/boxes.ts";
import { BODY_REACH, BULGE_REACH, SPOTTED, TAPER } from "./body.ts";
import { FACE_REACH } from "./face.ts";
import type { Pose } from "./pose.ts";

/** The boxes round all of a smooth snake that changes during a step: its head, spots, bulges and tail. */
export function movingEnds({ track, snake: { length }, bulges }: Pose): Box[] {
  const boxAt = (distance: number, reach: number): Box => boxRound(...track.at(distance), reach);
  const boxes = [boxAt(0, FACE_REACH), boxAt(1, FACE_REACH)];
  for (let distance = 2; distance <= Math.min(SPOTTED, length); distance++)
    boxes.push(boxAt(distance, BODY_REACH));
  for (const bulge of bulges) boxes.push(boxAt(Math.min(bulge, length), BULGE_REACH));
  const waist = Math.max(SPOTTED, Math.floor(length - 1 - TAPER));
  for (let distance = waist; distance <= length; distance++) boxes.push(boxAt(distance, BODY_REACH));
  return joined(boxes);
}
