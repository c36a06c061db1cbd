import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { useTranslator } from "../../app/hooks.ts";
import { endsWaitingRun } from "../../app/runs.ts";
import { joinedIn } from "../../app/seating.ts";
import { continueRun, useWaitingRun } from "../../app/slots.ts";
import type { Corner } from "../../engine/corners.ts";
import { joined as listOf, type Message } from "../../engine/message.ts";
import type { Game } from "../../game/game.ts";
import { markedPlayer, seatCount } from "../../game/seats.ts";
import type { Joined } from "../../input/seats.ts";
import { hasTouchScreen } from "../../platform/device.ts";
import { KeySet, PadName } from "./device-name.tsx";
import { ICONS, Icon } from "./icon.tsx";
import { BackButton, Heading } from "./screen.tsx";
import { type Joining, useJoining } from "./use-joining.ts";
import "./lobby.css";

const FEWEST = 2;

interface Props {
  readonly game: Game;
  readonly title: Message;
  /** The slot of the run that it starts. */
  readonly slot: string;
  /** A line on what will be played. */
  readonly noteFor: (players: number) => string;
  /** What each seat will look like on the field. */
  readonly seats: readonly { readonly color: string; readonly picture: ComponentChildren }[];
  readonly onStart: (players: number) => void;
}

function Place({
  corner,
  joining,
  seats,
}: Pick<Props, "seats"> & { corner: Corner; joining: Joining }): VNode {
  const { t } = useTranslator();
  const seat = joining.people.findIndex((one) => one.corner === corner);
  const [person, looks] = [joining.people[seat], seats[seat]];
  if (!person || !looks) {
    const keys = joining.keysAt(corner);
    return (
      <button
        type="button"
        class="place empty"
        // As it is touched, since a browser makes no click of a tap while another finger is down.
        onPointerDown={({ button }) => button === 0 && joining.join(corner)}
        onClick={({ detail }) => detail === 0 && joining.join(corner)}
      >
        <span class="place-picture">{seats[joining.people.length]?.picture}</span>
        <Icon path={ICONS.add} />
        <b>{t(hasTouchScreen() ? "seats.touchToJoin" : "seats.pressToJoin")}</b>{" "}
        {!hasTouchScreen() && keys !== undefined && <KeySet set={keys} />} <small>{t("seats.orPad")}</small>
      </button>
    );
  }
  const name = t(markedPlayer(seat));
  return (
    <div class="card place" style={{ "--seat": looks.color }}>
      <div class="place-picture">{looks.picture}</div>
      <b>{name}</b>{" "}
      <small>
        {person.pad !== undefined ? (
          <PadName index={person.pad} />
        ) : person.keys !== undefined ? (
          <KeySet set={person.keys} />
        ) : (
          t("seats.swipeCorner")
        )}
      </small>
      <button
        type="button"
        class="button round"
        aria-label={t("seats.leave", { player: name })}
        onClick={() => joining.leave(corner)}
      >
        <Icon path={ICONS.close} />
      </button>
    </div>
  );
}

/** Two to four people each take a corner of the screen: by touching it, by their keys or by a gamepad. */
export function Lobby({ game, title, slot, noteFor, seats, onStart }: Props): VNode {
  const { settings, router } = useApp();
  const { t, direction } = useTranslator();
  const waiting = useWaitingRun(slot);
  const startButton = useRef<HTMLButtonElement>(null);

  function start(people: readonly Joined[]): void {
    if (people.length < FEWEST) return;
    settings.set(joinedIn(slot), people);
    onStart(people.length);
  }

  const joining = useJoining(start);
  const { people } = joining;
  /** The waiting run has as many seats as it began with. */
  const canContinue = waiting && people.length <= seatCount(game, waiting.config);

  function goOn(): void {
    if (!canContinue) return;
    if (people.length > 0) settings.set(joinedIn(slot), people);
    continueRun(slot, router.open);
  }

  const isReady = people.length >= FEWEST;
  // What had the focus may have just gone, with its corner.
  useLayoutEffect(() => void (people.length > 0 && startButton.current?.focus()), [people.length]);
  return (
    <main class="lobby" dir="ltr">
      <div class="lobby-bar" dir={direction}>
        <BackButton />
        <div>
          <Heading>{t(title)}</Heading>
          <p class="muted" role="status">
            {!isReady ? t("seats.invitation") : waiting ? t(endsWaitingRun(waiting)) : noteFor(people.length)}{" "}
            <span class="unseen">{t(listOf(people.map((_, seat) => markedPlayer(seat))))}</span>
          </p>
        </div>
        <div class="row">
          <button
            type="button"
            class="button primary large"
            ref={startButton}
            aria-disabled={!isReady}
            onClick={() => start(people)}
          >
            <Icon path={ICONS.play} filled />
            {t("app.start")}
          </button>
          {waiting && (
            <button type="button" class="button" aria-disabled={!canContinue} onClick={goOn}>
              {t("app.continue")}
            </button>
          )}
        </div>
      </div>
      {[0, 1, 2, 3].map((corner) => (
        <Place key={corner} corner={corner} joining={joining} seats={seats} />
      ))}
    </main>
  );
}
