import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useApp, useSetting, useSignal, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { hasTouchScreen, hinted } from "../preferences.ts";
import type { Session } from "./session.ts";

const NOTICE_MS = 2500;
/** The hint for a first-time player stays until this much of the run has been played. */
const HINT_MS = 4000;

/** One line beside the field: what the game has just said, a storage warning, or a first-time hint. */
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
  const hinting = hasTouchScreen && !hasHadHint && game.seats?.(run.config) !== 2;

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
    (hinting && messages[`${steering}Hint`]);
  return (
    <p class="status" role="status">
      {text && t(text)}
    </p>
  );
}
