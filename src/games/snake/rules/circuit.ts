import { DIRECTIONS, type Direction, SIDEWAYS } from "../../../engine/direction.ts";
import type { Board } from "./board.ts";
import { forcedWay } from "./entry.ts";
import { type Cell, neighbour } from "./grid.ts";
import type { Start } from "./layout.ts";

// A search over poses. A pose is a head's cell and the way it came in, as 4 × the cell + the direction's index.

type Links = readonly (readonly number[])[];

function reachedFrom(links: Links, from: number): Set<number> {
  const reached = new Set([from]);
  for (const pose of reached) for (const next of links[pose] ?? []) reached.add(next);
  return reached;
}

/** The steps between the poses that can be reached from the first, forwards and backwards. */
function linksFrom(
  board: Board,
  first: number,
  canEnter: (cell: Cell, way: Direction) => boolean,
): [poses: number[], forwards: number[][], backwards: number[][]] {
  const forwards: number[][] = Array(4 * board.holds.length);
  const backwards: number[][] = Array(4 * board.holds.length);
  const poses = [first];
  backwards[first] = [];
  for (const pose of poses) {
    const [cell, heading = "up"] = [pose >> 2, DIRECTIONS[pose & 3]];
    const forced = forcedWay(board, cell, heading);
    const onwards: number[] = [];
    for (const way of forced ? [forced] : [heading, ...SIDEWAYS[heading]]) {
      const entry = neighbour(board, cell, way);
      if (entry === null || !canEnter(entry, way)) continue;
      const next = 4 * entry + DIRECTIONS.indexOf(way);
      onwards.push(next);
      if (backwards[next]) backwards[next].push(pose);
      else {
        backwards[next] = [pose];
        poses.push(next);
      }
    }
    forwards[pose] = onwards;
  }
  return [poses, forwards, backwards];
}

/** Cuts the links to poses from which every way ends in a crash. */
function pruneDeadEnds(poses: readonly number[], forwards: number[][], backwards: Links): void {
  const doomed = poses.filter((pose) => forwards[pose]?.length === 0);
  for (const pose of doomed) {
    for (const before of backwards[pose] ?? []) {
      const onwards = forwards[before] ?? [];
      onwards.splice(onwards.indexOf(pose), 1);
      if (onwards.length === 0) doomed.push(before);
    }
  }
}

/**
 * Marks with 1 the cells that a head can come back to again and again, wherever it has gone from its start without
 * being doomed. It cannot turn on the spot, and ice and currents may take it where there is no way back.
 */
export function circuitOf(
  board: Board,
  { head, heading }: Start,
  canEnter: (cell: Cell, way: Direction) => boolean,
): Uint8Array {
  const [poses, forwards, backwards] = linksFrom(board, 4 * head + DIRECTIONS.indexOf(heading), canEnter);
  pruneDeadEnds(poses, forwards, backwards);
  let open = poses.filter((pose) => forwards[pose]?.length !== 0);
  let circuit: Set<Cell> | undefined;
  // Each round finds a set of poses that a head can never leave, and keeps only the cells that are in it too.
  for (let pose = open.at(-1); pose !== undefined && circuit?.size !== 0; ) {
    const [after, before] = [[...reachedFrom(forwards, pose)], reachedFrom(backwards, pose)];
    const further = after.findLast((other) => !before.has(other));
    if (further === undefined) {
      const known = circuit;
      circuit = new Set(after.map((other) => other >> 2).filter((cell) => known?.has(cell) ?? true));
      open = open.filter((other) => !before.has(other));
    }
    pose = further ?? open.at(-1);
  }
  return board.holds.map((_, cell) => Number(circuit?.has(cell) ?? false));
}
