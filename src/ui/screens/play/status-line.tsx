import { untracked, useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { useSetting, useTranslator } from "../../../app/hooks.ts";
import { hinted, KEYS } from "../../../app/preferences.ts";
import { type Message, message } from "../../../engine/message.ts";
import { seatCount } from "../../../game/seats.ts";
import { type KeyMap, steeringKeys } from "../../../input/keys.ts";
import { printedName } from "../../../input/layout.ts";
import { hasTouchScreen } from "../../../platform/device.ts";
import { isPuzzle, levelsOf } from "../../../session/active-run.ts";
import type { PlaySession } from "../../../session/play-session.ts";
import type { Session } from "../../../session/session.ts";

const NOTICE_MS = 2500;
/** The hint for a first-time player stays until this much of the run has been played. */
const HINT_MS = 4000;

function keysOfSeats(keys: KeyMap): Message {
  const [first = "", second = ""] = steeringKeys(keys).map((set) => set.map(printedName).join("\u00a0"));
  return message("keys.seats", { first, second });
}

/** One line beside the field: what the game has just said, a storage warning, who has which keys, or a first-time hint. */
export function StatusLine({
  session,
  firstNotice,
}: {
  session: PlaySession;
  firstNotice: Message | undefined;
}): VNode {
  const { t } = useTranslator();
  const { game, config, active } = session;
  const steering = game.steering(config);
  const problem = useApp().connection.problem.value;
  /** It is a new object each time, so that the same words start their time again. */
  const [notice, setNotice] = useState(firstNotice && { text: firstNotice });
  const [hasHadHint, setHadHint] = useSetting(hinted(steering));
  const [keys] = useSetting(KEYS);
  const hasNotBegun = useComputed(() => session.state().tick === 0 && session.isWaiting()).value;
  const shared = seatCount(game, config) > 1;
  const hintIsOver = useComputed(() => {
    const { elapsedMs, outcome } = session.state();
    // One drag shows that dragging is understood, and that hint lies over the field.
    const hasMoved = steering === "free" && !shared && active.run.commands.length > 0;
    return elapsedMs > HINT_MS || outcome !== null || hasMoved;
  }).value;
  const hinting = hasTouchScreen() && !hasHadHint && !shared && !isPuzzle(active);

  useLayoutEffect(
    () =>
      session.subscribe((event) => {
        if (event.type === "refused") setNotice({ text: event.reason });
        for (const happened of event.type === "step" ? event.events : []) {
          const text = game.feedback(happened, session.state()).notice;
          if (text) setNotice({ text });
        }
      }),
    [],
  );
  useEffect(() => {
    if (hinting && hintIsOver) setHadHint(true);
  }, [hintIsOver]);
  useEffect(() => {
    const timer = notice && setTimeout(() => setNotice(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  const input = hasTouchScreen() ? "touch" : "other";
  const text =
    notice?.text ||
    (problem && "app.notSaving") ||
    (active.kind.type === "trial" && "app.unlisted") ||
    (shared &&
      steering === "free" &&
      !hintIsOver &&
      (hasTouchScreen() ? "app.dragOwnHalf" : keysOfSeats(keys))) ||
    (hasNotBegun &&
      levelsOf(active) &&
      message(isPuzzle(active) ? "levels.puzzleHint" : "levels.startHint", { input })) ||
    (hinting && !hintIsOver && (`app.${steering}Hint` as const));
  return (
    <p class={notice ? "status passing" : "status"} role="status">
      {text ? t(text) : ""}
    </p>
  );
}

/** A screen reader hears a new score at most this often. */
const ANNOUNCE_EVERY_MS = 3000;

export function Announcer({ session }: { session: Session }): VNode {
  const { t } = useTranslator();
  const period = useComputed(() => Math.floor(session.state().elapsedMs / ANNOUNCE_EVERY_MS)).value;
  const score = useMemo(() => untracked(session.state).score, [period]);
  /** The step is its key, so that the same words are read again. */
  const [spoken, setSpoken] = useState<{ text: Message; tick: number }>();
  useLayoutEffect(
    () =>
      session.subscribe((event) => {
        if (event.type !== "step") return;
        const state = session.state();
        const text = event.events
          .map((happened) => session.game.feedback(happened, state).spoken)
          .findLast(Boolean);
        if (text) setSpoken({ text, tick: state.tick });
      }),
    [session],
  );
  return (
    <>
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {score > 0 ? t("app.scoreOf", { score }) : ""}
      </p>
      <p class="unseen" role="log">
        {spoken && <span key={spoken.tick}>{t(spoken.text)}</span>}
      </p>
    </>
  );
}
