import { type Direction, isDirection, VECTORS } from "../../../engine/direction.ts";
import type { Command } from "../../../engine/rules.ts";
import type { Controller } from "../../../game/game.ts";
import type { TanksConfig } from "../rules/config.ts";
import { clamp, type Point } from "../rules/geometry.ts";
import type { TanksState } from "../rules/index.ts";

/** Of two opposite directions, the later one wins. */
function along(axis: 0 | 1, directions: readonly Direction[]): number {
  return directions.map((direction) => VECTORS[direction][axis]).findLast((part) => part !== 0) ?? 0;
}

/** Fingers that go the same way move the tank as far as the furthest of them, and not by their sum. */
function combined(distances: readonly number[]): number {
  return Math.max(0, ...distances) + Math.min(0, ...distances);
}

/** Gathers what happens between two steps into at most one `hold` and one `drag`. */
function holdAndDrag(): Controller<TanksState> {
  let held: Direction[] = [];
  /** Pressed since the last step, so that even the shortest tap moves the tank. */
  let tapped: Direction[] = [];
  /** How far each finger has gone since the last step. */
  const fingers = new Map<number, Point>();
  let [dragX, dragY] = [0, 0];
  return {
    onIntent(intent) {
      if (intent.kind === "drag") {
        const { x = 0, y = 0 } = fingers.get(intent.finger) ?? {};
        fingers.set(intent.finger, { x: x + intent.dx, y: y + intent.dy });
      } else if (isDirection(intent.control)) {
        held = held.filter((direction) => direction !== intent.control);
        if (intent.kind !== "release") held.push(intent.control);
        if (intent.kind === "press") tapped.push(intent.control);
      }
      return [];
    },

    beforeStep({ width, height }): Command[] {
      const directions = [...tapped, ...held];
      dragX += combined([...fingers.values()].map((moved) => moved.x));
      dragY += combined([...fingers.values()].map((moved) => moved.y));
      fingers.clear();
      const [x, y] = [dragX - (dragX % 1), dragY - (dragY % 1)];
      tapped = [];
      dragX -= x;
      dragY -= y;
      // Only a change is logged. The first `hold` also stops a tank that was paused on the move.
      return [
        ["hold", along(0, directions), along(1, directions)],
        ["drag", clamp(x, -width, width), clamp(y, -height, height)],
      ];
    },
  };
}

export function createController({ mode }: TanksConfig): Controller<TanksState> {
  if (mode === "waves") return holdAndDrag();
  return { onIntent: (intent) => (intent.kind === "press" ? [[intent.control]] : []) };
}
