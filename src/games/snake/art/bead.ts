import { at, type Context, fill, gloss, oval, toy } from "../../../render/brush.ts";
import { SHADOW } from "../../../render/color.ts";
import { moved, roundRect } from "../../../render/shapes.ts";
import { trace } from "./ribbon.ts";
import type { Skin } from "./skins.ts";

/** One cell of a body that has gaps, 100 units long. `turn` is the angle of its length from the horizontal. */
export function drawBead(c: Context, { body, mark, motif }: Skin, turn: number): void {
  const marks = (): void =>
    at(c, 0, -2, 1, turn, () => {
      for (const corners of motif)
        fill(c, trace(corners.map(([along, across]) => [along * 100, across * 40])), mark);
    });
  oval(c, 4, 24, 44, 36, SHADOW);
  toy(c, moved(roundRect(-50, -41, 100, 82, 38), 0, 0, turn), body, { edge: 11, depth: 9, marks });
  gloss(c, -20, -24, 11, 4, -0.5);
}
