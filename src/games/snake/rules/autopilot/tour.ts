import type { Cell } from "../grid.ts";
import { type Block, type Door, laneAt, type Streets } from "./streets.ts";

const UNDECIDED = 0;
const OPEN = 1;
const SHUT = 2;

/**
 * The state of every door, where the open ones join all blocks into one tree. Taking each open door,
 * and otherwise going round, then passes every cell once before it comes back.
 */
export type Tour = Readonly<Uint8Array>;

/** Starts with every block apart. The function joins a door's two, and returns false if they already were. */
function createJoiner(blockCount: number): (door: Door) => boolean {
  const leaders = new Uint16Array(blockCount);
  for (let block = 0; block < blockCount; block++) leaders[block] = block;

  function leaderOf(block: Block): Block {
    const above = leaders[block] ?? block;
    if (above === block) return block;
    const leader = leaderOf(above);
    leaders[block] = leader;
    return leader;
  }

  return ({ blocks }) => {
    const one = leaderOf(blocks[0]);
    const other = leaderOf(blocks[1]);
    leaders[other] = one;
    return one !== other;
  };
}

/** A tour that runs along the whole of a body, given head first, or `null` if there is none. */
export function tourAlong(streets: Streets, body: readonly Cell[]): Tour | null {
  const doors = new Uint8Array(streets.doors.length);
  const join = createJoiner(streets.blockCount);
  let pieces = streets.blockCount;

  for (let index = 1; index < body.length; index++) {
    const { round, exit } = laneAt(streets, body[index] ?? 0);
    const ahead = body[index - 1];
    if (ahead !== round && ahead !== exit?.to) return null;
    if (!exit || doors[exit.door.id] !== UNDECIDED) continue;
    doors[exit.door.id] = ahead === round ? SHUT : OPEN;
    if (ahead === round) continue;
    if (!join(exit.door)) return null;
    pieces -= 1;
  }
  for (const door of streets.doors) {
    if (doors[door.id] !== UNDECIDED || !join(door)) continue;
    doors[door.id] = OPEN;
    pieces -= 1;
  }
  return pieces === 1 ? doors : null;
}

/** The cells of a tour from one to another, both included. */
export function followTour(streets: Streets, tour: Tour, from: Cell, to: Cell): Cell[] {
  const route = [from];
  for (let cell = from; cell !== to; route.push(cell)) {
    const { round, exit } = laneAt(streets, cell);
    cell = exit && tour[exit.door.id] === OPEN ? exit.to : round;
  }
  return route;
}
