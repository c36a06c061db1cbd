import { type Direction, isDirection, VECTORS } from "../../engine/direction.ts";
import type { Command } from "../../engine/rules.ts";
import type { Controller } from "../../kit/game.ts";
import type { TanksConfig } from "./rules/config.ts";
import { clamp } from "./rules/geometry.ts";
import type { TanksState } from "./rules/index.ts";

/** Of two opposite directions, the later one wins. */
function along(axis: 0 | 1, directions: readonly Direction[]): number {
  return directions.map((direction) => VECTORS[direction][axis]).findLast((part) => part !== 0) ?? 0;
}

/** Gathers what happens between two steps into at most one `hold` and one `drag`. */
function holdAndDrag(): Controller<TanksState> {
  let held: Direction[] = [];
  /** Pressed since the last step, so that even the shortest tap moves the tank. */
  let tapped: Direction[] = [];
  let [dragX, dragY] = [0, 0];
  return {
    onIntent(intent) {
      if (intent.kind === "drag") {
        dragX += intent.dx;
        dragY += intent.dy;
      } else if (isDirection(intent.control)) {
        held = held.filter((direction) => direction !== intent.control);
        if (intent.kind === "press") for (const list of [held, tapped]) list.push(intent.control);
      }
      return [];
    },

    beforeStep({ width, height }): Command[] {
      const directions = [...tapped, ...held];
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
