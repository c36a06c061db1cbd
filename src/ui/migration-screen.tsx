import type { VNode } from "preact";
import { ProgressBar } from "./components/progress.tsx";
import { messages } from "./messages.ts";
import { LANGUAGE } from "./preferences.ts";

/** The settings cannot be read yet, so it is in the browser's language. */
export function MigrationScreen({ done }: { done: number }): VNode {
  return (
    <main class="screen busy">
      <ProgressBar label={messages.migrating[LANGUAGE.initial]} done={done} />
    </main>
  );
}
