import * as v from "valibot";
import { CORNERS } from "../engine/corners.ts";
import { seatCount } from "../game/seats.ts";
import { type Setting, type Settings, setting } from "../game/settings.ts";
import { dealSeats, type Joined, type Seat, type SeatPads, seatPads } from "../input/seats.ts";
import type { ActiveRun } from "../session/active-run.ts";
import { isPlaySession } from "../session/inspect.ts";
import type { App } from "./app.ts";

const joinedSchema = v.array(
  v.object({
    corner: v.picklist(CORNERS),
    keys: v.optional(v.picklist([...CORNERS.keys()])),
    pad: v.optional(v.number()),
  }),
);

/** Who joined a slot's run, and with what. It lasts through Play again and a reload, as the slot does. */
export function joinedIn(slot: string): Setting<readonly Joined[]> {
  return setting<readonly Joined[]>(`joined:${slot}`, joinedSchema, []);
}

export function seatsOf(settings: Settings, { game, run, slot }: ActiveRun): Seat[] {
  return dealSeats(seatCount(game, run.config), settings.get(joinedIn(slot)));
}

/** Keeps `app.pads` true of the run on screen, which pauses when one drops out. Returns the way to say what is connected. */
export function seatGamepads({ session, settings, pads }: App): (indexes: readonly number[]) => void {
  let connected: readonly number[] = [];
  let seats: readonly Seat[] = [];
  const countGone = (all: SeatPads): number => all.filter((pad) => pad?.isGone).length;

  session.subscribe((shown) => {
    if (!shown || !isPlaySession(shown)) return;
    const next = seatsOf(settings, shown.active);
    // The same people keep the gamepads that they have, but only one that was joined with is waited for.
    const kept =
      JSON.stringify(next) === JSON.stringify(seats)
        ? pads.peek().map((pad, seat) => (pad?.isGone && !next[seat]?.joinedWith ? undefined : pad))
        : next.map(({ pad }) => (pad === undefined ? undefined : { index: pad, isGone: false }));
    seats = next;
    pads.value = seatPads(seats, kept, connected, connected);
  });

  return (indexes) => {
    const before = pads.peek();
    const arrived = indexes.filter((index) => !connected.includes(index));
    connected = indexes;
    pads.value = seatPads(seats, before, connected, arrived);
    const shown = session.peek();
    if (shown && isPlaySession(shown) && countGone(pads.peek()) > countGone(before)) shown.pause();
  };
}
