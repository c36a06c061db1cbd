import { type Cell, neighbours } from "../grid.ts";
import type { Layout } from "../layout.ts";

/** More steps than any way across a board takes. */
export const NEVER = 9999;

export interface Reach {
  /** The cells that can be reached, nearest first. */
  readonly cells: readonly Cell[];
  /** For each cell of the board, the step on which it is reached, or `NEVER`. */
  readonly steps: Uint16Array;
}

/** A search from the cell entered on step 1. It enters no cell before the step that `opens` gives for it. */
export function searchOn(layout: Layout): (from: Cell, opens: Uint16Array) => Reach {
  const walls = new Set(layout.walls);
  const exits = Array.from({ length: layout.width * layout.height }, (_, cell) =>
    neighbours(layout, cell).filter((next) => !walls.has(next)),
  );
  return (from, opens) => {
    const steps = new Uint16Array(exits.length).fill(NEVER);
    const cells = [from];
    steps[from] = 1;
    for (const cell of cells) {
      const step = (steps[cell] ?? 0) + 1;
      for (const next of exits[cell] ?? []) {
        if (steps[next] !== NEVER || (opens[next] ?? 0) > step) continue;
        steps[next] = step;
        cells.push(next);
      }
    }
    return { cells, steps };
  };
}

function reachedFirst({ cells, steps }: Reach, other: Reach): number {
  let count = 0;
  for (const cell of cells) if ((steps[cell] ?? 0) < (other.steps[cell] ?? 0)) count += 1;
  return count;
}

/** From 1, if one snake gets to every cell before the other, to −1 if it gets to none. */
export function lead(one: Reach, other: Reach): number {
  const [mine, theirs] = [reachedFirst(one, other), reachedFirst(other, one)];
  return (mine - theirs) / (mine + theirs + 1);
}
