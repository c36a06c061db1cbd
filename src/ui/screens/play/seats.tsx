import type { VNode } from "preact";
import { useApp } from "../../../app/app.ts";
import { useTranslator } from "../../../app/hooks.ts";
import { seatsOf } from "../../../app/seating.ts";
import type { Contest } from "../../../game/contest.ts";
import { markedPlayer } from "../../../game/seats.ts";
import { cornerOwners, type Seat } from "../../../input/seats.ts";
import { hasTouchScreen } from "../../../platform/device.ts";
import type { Look } from "../../../render/surface.ts";
import type { ActiveRun } from "../../../session/active-run.ts";
import type { PlaySession } from "../../../session/play-session.ts";
import { KeySet, PadName } from "../../components/device-name.tsx";
import "./seats.css";

interface Props {
  readonly session: PlaySession;
  readonly seats: readonly Seat[];
  readonly contest: Contest;
  readonly look: Look;
}

function colorOf({ session, contest, look }: Props, seat: number): string {
  return contest.colorOf(session.active.run.state, seat, look);
}

/** Whether anybody is likely to swipe. A laptop's touch screen counts once somebody has joined on it. */
function useHasZones(seats: readonly Seat[]): boolean {
  const pads = useApp().pads.value;
  return seats.some(
    ({ joinedWith }, seat) =>
      joinedWith === "touch" || (hasTouchScreen() && (!joinedWith || pads[seat]?.isGone)),
  );
}

/** Tints each person's part of the screen in their colour. The parts meet at the middle of the field. */
export function Zones(props: Props): VNode | null {
  const owners = cornerOwners(props.seats, useApp().isSideways.value);
  if (!useHasZones(props.seats)) return null;
  const edge = (seat: number, other: number | undefined): string => (seat === other ? "none" : "dashed");
  return (
    <>
      {owners.map((seat, corner) => (
        <div
          key={corner}
          class="zone"
          style={{
            "--seat": colorOf(props, seat),
            "--column": corner % 2,
            "--row": corner >> 1,
            "--left": edge(seat, owners[corner & 2]),
            "--top": edge(seat, owners[corner & 1]),
          }}
        />
      ))}
    </>
  );
}

function SeatCard({ seat, corners, ...props }: Props & { seat: number; corners: number }): VNode {
  const { t } = useTranslator();
  const { session, seats, contest } = props;
  const { keys = 0, joinedWith } = seats[seat] ?? {};
  const pad = useApp().pads.value[seat];
  const swipes = joinedWith === "touch" || (joinedWith !== "keys" && hasTouchScreen());
  return (
    <div class="chip seat" data-seat={seat} style={{ "--seat": colorOf(props, seat) }}>
      <contest.Seat state={session.state} seat={seat}>
        <b>{t(markedPlayer(seat))}</b>{" "}
        <small>
          {pad && !pad.isGone ? (
            <PadName index={pad.index} />
          ) : swipes ? (
            t(corners > 1 ? "seats.swipeHalf" : "seats.swipeCorner")
          ) : (
            <KeySet set={keys} />
          )}
        </small>
      </contest.Seat>
    </div>
  );
}

/** A card for each person: at their own end of a screen that lies between them, or else all in one list. */
export function SeatCards(props: Props): VNode {
  const isSideways = useApp().isSideways.value;
  const owners = cornerOwners(props.seats, isSideways);
  const card = (seat: number): VNode => (
    <SeatCard key={seat} {...props} seat={seat} corners={owners.filter((owner) => owner === seat).length} />
  );
  if (!useHasZones(props.seats)) return <div class="seat-list">{[...props.seats.keys()].map(card)}</div>;
  // Each end's corners, from left to right for those who sit at it.
  const ends = isSideways ? { near: [3, 1], far: [0, 2] } : { near: [2, 3], far: [1, 0] };
  return (
    <>
      {Object.entries(ends).map(([end, corners]) => (
        <div key={end} class={`seat-end ${end}`}>
          <div>{[...new Set(corners.map((corner) => owners[corner] ?? 0))].map(card)}</div>
        </div>
      ))}
    </>
  );
}

/** Says whose gamepad has dropped out, and what they can steer with until it is back. */
export function MissingPads({ id, active }: { id: string; active: ActiveRun }): VNode {
  const { pads, settings } = useApp();
  const { t } = useTranslator();
  const seats = seatsOf(settings, active);
  return (
    <div id={id} class="missing-pads" role="status">
      {seats.map(
        ({ keys }, seat) =>
          pads.value[seat]?.isGone && (
            <p key={seat} class="notice">
              <b>
                {seats.length > 1
                  ? t("seats.padGone", { player: t(markedPlayer(seat)) })
                  : t("seats.ownPadGone")}
              </b>{" "}
              <span>
                {t(hasTouchScreen() ? "seats.reconnectOrTouch" : "seats.reconnectOrKeys")}{" "}
                {!hasTouchScreen() && <KeySet set={keys} />}
              </span>
            </p>
          ),
      )}
    </div>
  );
}
