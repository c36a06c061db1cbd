import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Language, Text } from "../../engine/text.ts";
import { type KeyMap, steeringKeys } from "../../input/keys.ts";
import { marked, playerOf } from "../../kit/messages.ts";
import { useApp, useSetting, useSignal, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { hasTouchScreen, hinted, KEYS } from "../preferences.ts";
import type { Session } from "./session.ts";

const NOTICE_MS = 2500;
/** The hint for a first-time player stays until this much of the run has been played. */
const HINT_MS = 4000;

function keysOfSeats(keys: KeyMap): Text {
  const seats = steeringKeys(keys).map(
    (names, seat) => [marked(playerOf(seat), seat), names.join("\u00a0")] as const,
  );
  const line = (language: Language): string =>
    seats.map(([who, names]) => `${who[language]} ${names}`).join(" · ");
  return { en: line("en"), zh: line("zh") };
}

/** One line beside the field: what the game has just said, a storage warning, who has which keys, or a first-time hint. */
export function StatusLine({ session }: { session: Session }): VNode {
  const { t } = useWords();
  const { game, run, countsAs } = session.kept;
  const steering = game.steering(run.config);
  const trouble = useSignal(useApp().connection.trouble);
  const notice = useSignal(session.notice);
  const [expired, setExpired] = useState<typeof notice>(null);
  const [hasHadHint, setHadHint] = useSetting(hinted(steering));
  const hintIsOver = useSignal({
    get: () => run.state.elapsedMs > HINT_MS || run.state.outcome !== null,
    subscribe: session.changes.subscribe,
  });
  const [keys] = useSetting(KEYS);
  const shared = game.seats?.(run.config) === 2;
  const hinting = hasTouchScreen && !hasHadHint && !shared;

  useEffect(() => {
    if (hinting && hintIsOver) setHadHint(true);
  }, [hintIsOver]);
  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(() => setExpired(notice), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  const text =
    (notice !== expired && notice?.text) ||
    (trouble && messages.notSaving) ||
    (countsAs === "nothing" && messages.unlisted) ||
    (shared && !hasTouchScreen && keysOfSeats(keys)) ||
    (hinting && messages[`${steering}Hint`]);
  return (
    <p class="status" role="status">
      {text ? t(text) : ""}
    </p>
  );
}
