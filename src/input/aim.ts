import type { Direction } from "../engine/direction.ts";
import type { Emit, Steering } from "../game/intent.ts";

/** A push counts as diagonal once its lesser part is this share of its greater: tan 22.5°. */
const DIAGONAL = 0.41;

export function mainDirection(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "right" : "left";
  return dy > 0 ? "down" : "up";
}

/** The directions that a thumb or a stick holds when it is pushed this way. */
export function aim(dx: number, dy: number, steering: Steering): Direction[] {
  const [lesser, greater] = [Math.min(Math.abs(dx), Math.abs(dy)), Math.max(Math.abs(dx), Math.abs(dy))];
  const diagonal = steering === "free" && lesser > greater * DIAGONAL;
  return diagonal ? [mainDirection(dx, 0), mainDirection(0, dy)] : [mainDirection(dx, dy)];
}

/** Returns a function that is told all that is held now, and emits what has changed. */
export function createHolder(emit: Emit): (controls: readonly string[]) => void {
  let held: readonly string[] = [];
  return (controls) => {
    const before = held;
    held = controls;
    for (const control of before) if (!controls.includes(control)) emit({ kind: "release", control });
    for (const control of controls) if (!before.includes(control)) emit({ kind: "press", control });
  };
}
