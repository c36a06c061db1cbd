import { DIRECTIONS, type Direction, OPPOSITE } from "../../../engine/direction.ts";
import type { Board } from "./board.ts";
import { forcedWay } from "./entry.ts";
import { type Cell, neighbour } from "./grid.ts";
import type { Start } from "./layout.ts";

// A search over poses. A pose is a head's cell and the way it came in, as 4 × the cell + the direction's index.

type Pose = number;

/** Calls back with each pose that is one step from this one. */
type Links = (pose: Pose, visit: (other: Pose) => void) => void;

/** A 64×64 maze has 16,384 poses, so their links are bits in typed arrays and not lists. */
interface Graph {
  /** All that can be reached from the first. */
  readonly poses: readonly Pose[];
  /** For each pose, a bit for each direction in which it can be left. */
  readonly exits: Uint8Array;
  readonly forwards: Links;
  readonly backwards: Links;
}

const UNTRIED = -2;
const BLOCKED = -1;

function graphFrom(board: Board, first: Pose, canEnter: (cell: Cell, way: Direction) => boolean): Graph {
  const count = 4 * board.holds.length;
  const exits = new Uint8Array(count);
  /** The pose that comes of leaving a cell, by 4 × the cell + the direction's index. */
  const steps = new Int32Array(count).fill(UNTRIED);
  /** The cell from which each pose is entered. */
  const origins = new Int32Array(count).fill(BLOCKED);
  const poses = [first];

  function step(cell: Cell, way: Direction, index: number): Pose {
    const entry = neighbour(board, cell, way);
    if (entry === null || !canEnter(entry, way)) return BLOCKED;
    const next = 4 * entry + index;
    origins[next] = cell;
    if (next !== first) poses.push(next);
    return next;
  }

  for (const pose of poses) {
    const cell = pose >> 2;
    const heading = DIRECTIONS[pose & 3] ?? "up";
    const forced = forcedWay(board, cell, heading);
    let bits = 0;
    DIRECTIONS.forEach((way, index) => {
      if (forced ? way !== forced : way === OPPOSITE[heading]) return;
      if (steps[4 * cell + index] === UNTRIED) steps[4 * cell + index] = step(cell, way, index);
      if (steps[4 * cell + index] !== BLOCKED) bits |= 1 << index;
    });
    exits[pose] = bits;
  }

  const leaves = (pose: Pose, index: number): boolean => ((exits[pose] ?? 0) & (1 << index)) !== 0;
  return {
    poses,
    exits,
    forwards(pose, visit) {
      for (let index = 0; index < 4; index++)
        if (leaves(pose, index)) visit(steps[(pose & ~3) + index] ?? BLOCKED);
    },
    backwards(pose, visit) {
      const cell = origins[pose] ?? BLOCKED;
      for (let before = 4 * cell; cell !== BLOCKED && before < 4 * cell + 4; before++)
        if (leaves(before, pose & 3)) visit(before);
    },
  };
}

/** Cuts the links to poses from which every way ends in a crash. */
function pruneDeadEnds({ poses, exits, backwards }: Graph): void {
  const doomed = poses.filter((pose) => exits[pose] === 0);
  for (const pose of doomed) {
    backwards(pose, (before) => {
      exits[before] = (exits[before] ?? 0) & ~(1 << (pose & 3));
      if (exits[before] === 0) doomed.push(before);
    });
  }
}

/** The poses in the order that they are reached, and a 1 for each among all. */
function reachedFrom({ exits }: Graph, links: Links, from: Pose): [poses: Pose[], marks: Uint8Array] {
  const poses: Pose[] = [];
  const marks = new Uint8Array(exits.length);
  function visit(pose: Pose): void {
    if (!marks[pose]) poses.push(pose);
    marks[pose] = 1;
  }
  visit(from);
  for (const pose of poses) links(pose, visit);
  return [poses, marks];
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
  const graph = graphFrom(board, 4 * head + DIRECTIONS.indexOf(heading), canEnter);
  pruneDeadEnds(graph);
  let open = graph.poses.filter((pose) => graph.exits[pose] !== 0);
  let circuit = new Uint8Array(board.holds.length).fill(Number(open.length > 0));
  // Each round finds a set of poses that a head can never leave, and keeps only the cells that are in it too.
  for (let pose = open.at(-1); pose !== undefined && circuit.includes(1); ) {
    const [after] = reachedFrom(graph, graph.forwards, pose);
    const [, before] = reachedFrom(graph, graph.backwards, pose);
    const further = after.findLast((other) => !before[other]);
    if (further === undefined) {
      const known = circuit;
      circuit = new Uint8Array(known.length);
      for (const other of after) circuit[other >> 2] = known[other >> 2] ?? 0;
      open = open.filter((other) => !before[other]);
    }
    pose = further ?? open.at(-1);
  }
  return circuit;
}
