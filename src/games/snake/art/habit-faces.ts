import { bothSides, type Context, fill, inside, line } from "../../../render/brush.ts";
import { outlineOf, shade } from "../../../render/color.ts";
import { ellipse } from "../../../render/shapes.ts";
import type { Habit } from "../rules/arena/cast.ts";
import type { Skin } from "./skins.ts";

// How a rival's habit shows in its face, which looks down, at 100 units to a cell.

export const EYE = { x: 27, y: -20, radius: 24 } as const;

/** The edge of the right eye's lid: a hunter glares, a coward frets, and a wall-hugger is half asleep. */
const LIDS: Readonly<Partial<Record<Habit, string>>> = {
  hunter: "M2-17L54-42",
  coward: "M8-47L54-26",
  hugger: "M2-22L53-22",
};

export function hasLids({ habit }: Skin): boolean {
  return habit !== undefined && habit in LIDS;
}

/** They go over the pupils. */
export function drawLids(c: Context, { habit, body }: Skin): void {
  const lid = habit && LIDS[habit];
  if (!lid) return;
  bothSides(c, () => {
    inside(c, ellipse(EYE.x, EYE.y, EYE.radius), () => fill(c, `${lid}V-60H0Z`, shade(body, 0.12)));
    line(c, lid, outlineOf(body), habit === "hunter" ? 9 : 6);
  });
}

/** A rival's mouth while nothing is happening to it. */
export function drawCalmMouth(c: Context, habit: Habit, dark: string): void {
  if (habit === "glutton") {
    const tongue = "M4 35Q8 58 23 52Q36 45 24 28Z";
    line(c, tongue, "#6e1028", 6);
    fill(c, tongue, "#ff6b85");
    line(c, "M-32 22Q0 50 32 22", dark, 5.2);
  } else if (habit === "hunter") {
    bothSides(c, () => {
      line(c, "M10 33L19 54L26 27Z", dark, 5);
      fill(c, "M10 33L19 54L26 27Z", "#ffffff");
    });
    line(c, "M-32 23Q0 42 32 23", dark, 5.2);
  } else line(c, habit === "coward" ? "M-21 36L-11 29L0 36L11 29L21 36" : "M-15 31Q2 40 19 27", dark, 5.2);
}
