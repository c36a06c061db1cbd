import { CORNERS, type Corner } from "../engine/corners.ts";

// Who steers with what, when several people share a screen.

/** What a person joined with: a touch, a set of keys or a gamepad. */
export interface Joined {
  readonly corner: Corner;
  readonly keys?: number | undefined;
  readonly pad?: number | undefined;
}

/** Every seat has a corner and a set of keys, so nobody is stranded by a gamepad that has gone. */
export interface Seat extends Joined {
  readonly keys: number;
  /** Nothing, where nobody joined and the seats were dealt. */
  readonly joinedWith: "touch" | "keys" | "pad" | undefined;
}

/** The sets of keys that nobody has joined with. */
export function freeKeys(joined: readonly Joined[]): number[] {
  return [...CORNERS.keys()].filter((set) => !joined.some(({ keys }) => keys === set));
}

export function freeCorners(joined: readonly Joined[]): Corner[] {
  return CORNERS.filter((corner) => !joined.some((one) => one.corner === corner));
}

/** Those who joined have the first seats, and any others are dealt what is left. */
export function dealSeats(players: number, joined: readonly Joined[]): Seat[] {
  const free = freeKeys(joined);
  const taken = joined.map(
    ({ corner, keys, pad }): Seat => ({
      corner,
      pad,
      keys: keys ?? free.shift() ?? 0,
      joinedWith: pad !== undefined ? "pad" : keys !== undefined ? "keys" : "touch",
    }),
  );
  const dealt = freeCorners(joined).map((corner) => ({
    corner,
    keys: free.shift() ?? 0,
    joinedWith: undefined,
  }));
  return [...taken, ...dealt].slice(0, players);
}

/** The seat that has each corner. One that nobody took goes to the person at the same end, or else on the same side. */
export function cornerOwners(seats: readonly Joined[], isSideways: boolean): number[] {
  const nearestFirst = isSideways ? [0, 2, 1, 3] : [0, 1, 2, 3];
  return [0, 1, 2, 3].map((corner) => {
    const near = nearestFirst.map((flip) => seats.findIndex((seat) => seat.corner === (corner ^ flip)));
    return near.find((seat) => seat >= 0) ?? 0;
  });
}

/**
 * Numbers people by where they sit, since a game starts each seat by its corner in `CORNERS`. The last seat goes to
 * whoever has its corner, and so on among the rest.
 */
export function inSeatOrder(joined: readonly Joined[], isSideways: boolean): Joined[] {
  const owner = cornerOwners(joined, isSideways)[CORNERS[joined.length - 1] ?? 0];
  const last = joined[owner ?? 0];
  const others = joined.filter((one) => one !== last);
  return last ? [...inSeatOrder(others, isSideways), last] : [];
}

/** A seat's gamepad. The seat is kept for it while it is gone. */
export interface SeatPad {
  readonly index: number;
  readonly isGone: boolean;
}

export type SeatPads = readonly (SeatPad | undefined)[];

/** Too few gamepads to go round serve the third and fourth seats first, whose keys are the most cramped. */
function seatsWantingPads(seats: readonly Seat[], padCount: number): number[] {
  const dealt = [...seats.keys()].filter((seat) => !seats[seat]?.joinedWith);
  return padCount < dealt.length ? [...dealt.slice(2), ...dealt.slice(0, 2)] : dealt;
}

/**
 * Marks the gamepads that have gone, and seats those that have `arrived`: in their own seat, or else in that of
 * one that has gone, since a gamepad may come back under another index.
 */
export function seatPads(
  seats: readonly Seat[],
  before: SeatPads,
  connected: readonly number[],
  arrived: readonly number[],
): SeatPads {
  const pads = seats.map((_, seat) => {
    const index = before[seat]?.index;
    return index === undefined ? undefined : { index, isGone: !connected.includes(index) };
  });
  const vacant = [
    ...[...pads.keys()].filter((seat) => pads[seat]?.isGone),
    ...seatsWantingPads(seats, connected.length).filter((seat) => !pads[seat]),
  ];
  for (const index of arrived) {
    const seat = pads.some((pad) => pad?.index === index) ? undefined : vacant.shift();
    if (seat !== undefined) pads[seat] = { index, isGone: false };
  }
  return pads;
}
