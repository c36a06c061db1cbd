import type { Cell } from "../grid.ts";
import { type Exit, laneAt, type Streets } from "./streets.ts";

/**
 * What a step costs if its cell's door faces an empty block, against 1 along the edge or the body.
 * Keeping close to those leaves the free space in one piece.
 */
const COST_IN_THE_OPEN = 4;

/** The last cell of a way from the head. */
interface Trail {
  readonly cell: Cell;
  readonly steps: number;
  readonly before: Trail | null;
}

/** Where the present body will be after some steps, as its tail draws in. */
interface Forecast {
  isFree(cell: Cell, steps: number): boolean;
  /** Whether the whole of the block behind an exit is free. */
  facesSpace(exit: Exit, steps: number): boolean;
}

function forecast(streets: Streets, body: readonly Cell[]): Forecast {
  const cellFreeAt = new Uint16Array(streets.lanes.length);
  const blockFreeAt = new Uint16Array(streets.blockCount);
  for (let steps = 1; steps <= body.length; steps++) {
    const cell = body[body.length - steps] ?? 0;
    cellFreeAt[cell] = steps;
    blockFreeAt[laneAt(streets, cell).block] = steps;
  }
  return {
    isFree: (cell, steps) => (cellFreeAt[cell] ?? 0) <= steps,
    facesSpace: ({ to }, steps) => (blockFreeAt[laneAt(streets, to).block] ?? 0) <= steps,
  };
}

function routeOf(end: Trail): Cell[] {
  const route: Cell[] = [];
  for (let trail: Trail | null = end; trail; trail = trail.before) route.push(trail.cell);
  return route.reverse();
}

/**
 * A cheap route from the head to the fruit, both included, on which the snake hits nothing; or `null`.
 * It may still wall off part of the board. This is Dijkstra's search, and it reaches no cell twice.
 */
export function findShortcut(streets: Streets, body: readonly Cell[], fruit: Cell): Cell[] | null {
  const { isFree, facesSpace } = forecast(streets, body);
  const reached = new Uint8Array(streets.lanes.length);
  const trailsByCost: Trail[][] = [[{ cell: body[0] ?? 0, steps: 0, before: null }]];

  function extend(before: Trail, cost: number, cell: Cell): void {
    const steps = before.steps + 1;
    if (reached[cell] || !isFree(cell, steps)) return;
    reached[cell] = 1;
    const { exit } = laneAt(streets, cell);
    const total = cost + (exit && facesSpace(exit, steps) ? COST_IN_THE_OPEN : 1);
    trailsByCost[total] ??= [];
    trailsByCost[total].push({ cell, steps, before });
  }

  for (let cost = 0; cost < trailsByCost.length; cost++) {
    for (const trail of trailsByCost[cost] ?? []) {
      if (trail.cell === fruit) return routeOf(trail);
      const { round, exit } = laneAt(streets, trail.cell);
      const steps = trail.steps + 1;
      extend(trail, cost, round);
      // A second door into a block that the body is in would close a loop, which no tree has.
      if (exit && (facesSpace(exit, steps) || !isFree(exit.opposite, steps))) extend(trail, cost, exit.to);
    }
  }
  return null;
}
