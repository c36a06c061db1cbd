import type { ComponentChildren, VNode } from "preact";
import type { Game, GameEntry } from "../../kit/game.ts";
import type { LaterParts } from "../app.ts";
import { useApp, useLoaded, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { Problem } from "./problem.tsx";

interface Props<Part> {
  readonly children: (part: Part) => ComponentChildren;
}

/** Shows a screen once the code for it has arrived, or says that it has not. */
export function WithCode<Part>({ load, children }: Props<Part> & { load: () => Promise<Part> }): VNode {
  const { t } = useWords();
  const part = useLoaded(() => load().catch(() => null), []);
  if (part !== null) return <>{part && children(part)}</>;
  return (
    <Problem title={messages.crashed} cause={messages.notLoaded}>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t(messages.reload)}
      </button>
    </Problem>
  );
}

export function WithGame({ entry, children }: Props<Game> & { entry: GameEntry }): VNode {
  return <WithCode load={entry.load}>{children}</WithCode>;
}

export function Later({ children }: Props<LaterParts>): VNode {
  return <WithCode load={useApp().loadLater}>{children}</WithCode>;
}
