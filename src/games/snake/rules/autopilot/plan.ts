import type { Cell } from "../grid.ts";
import { findShortcut } from "./shortcut.ts";
import type { Streets } from "./streets.ts";
import { followTour, type Tour, tourAlong } from "./tour.ts";

/** Steps along the tour between two searches for a shortcut. Searching more often gains next to nothing. */
const RETRY_STEPS = 8;

export interface Plan {
  /** From the head to the fruit, both included. */
  readonly route: readonly Cell[];
  /** The snake is on this tour wherever the plan ends, so it always has a safe way on. */
  readonly tour: Tour;
  /** How many steps of the route to take before planning again. */
  readonly steps: number;
}

/** The snake, head first, once it has gone along a route and eaten at its end. */
function bodyAfter(body: readonly Cell[], route: readonly Cell[]): Cell[] {
  return route
    .slice(1)
    .reverse()
    .concat(body)
    .slice(0, body.length + 1);
}

/** Takes a shortcut only if it ends on a tour. Otherwise keeps to `tour`, which the body must be on. */
export function makePlan(streets: Streets, tour: Tour, body: readonly Cell[], fruit: Cell): Plan {
  const shortcut = findShortcut(streets, body, fruit);
  const tourAfter = shortcut && tourAlong(streets, bodyAfter(body, shortcut));
  if (tourAfter) return { route: shortcut, tour: tourAfter, steps: shortcut.length - 1 };
  const route = followTour(streets, tour, body[0] ?? 0, fruit);
  return { route, tour, steps: Math.min(RETRY_STEPS, route.length - 1) };
}
