import type { VNode } from "preact";
import { useApp, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { exit } from "./launch.ts";
import type { Session } from "./session.ts";

/** The two ways out of a run. Once it is `over`, another like it is what most players want. */
export function AgainOrExit({ session, over }: { session: Session; over: boolean }): VNode {
  const app = useApp();
  const { t } = useWords();
  return (
    <div class="row">
      <button
        type="button"
        class={over ? "button primary" : "button"}
        onClick={() => session.take({ kind: "press", control: "restart" })}
      >
        {t(over ? messages.playAgain : messages.restart)}
      </button>
      <button type="button" class="button" onClick={() => exit(app, session.kept)}>
        {t(messages.exit)}
      </button>
    </div>
  );
}
