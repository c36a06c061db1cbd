import type { VNode } from "preact";
import { KeyList } from "../components/key-list.tsx";
import { modeOf, setupLine } from "../format.ts";
import { useSignal, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { actionsOf } from "./launch.ts";
import type { Session } from "./session.ts";

/** What a large screen has room to show beside the field. */
export function SidePanel({ session: { kept, list } }: { session: Session }): VNode {
  const { game, run } = kept;
  const { config } = run;
  // Slowing down moves a run to another category.
  useSignal(list);
  const words = useWords();
  const { t } = words;
  const mode = modeOf(game, config);
  return (
    <div class="side">
      <p>
        <b>{setupLine(words, game, { ...config, ...game.category(run.state) })}</b>
        <br />
        {mode && t(mode.summary)}
      </p>
      <KeyList actions={actionsOf(kept)} seats={game.seats?.(config)} />
      <small>
        {t(messages.appName)} {APP_VERSION}
      </small>
    </div>
  );
}
