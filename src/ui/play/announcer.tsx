import type { VNode } from "preact";
import { useSignal, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import type { Session } from "./session.ts";

/** A screen reader hears a new score at most this often. */
const ANNOUNCE_EVERY_MS = 3000;

export function Announcer({ session }: { session: Session }): VNode {
  const { t, number } = useWords();
  const { state } = session.kept.run;
  useSignal({
    get: () => Math.floor(state.elapsedMs / ANNOUNCE_EVERY_MS),
    subscribe: session.changes.subscribe,
  });
  return (
    <p class="unseen" aria-live="polite" aria-atomic="true">
      {state.score > 0 && `${t(messages.score)} ${number(state.score)}`}
    </p>
  );
}
