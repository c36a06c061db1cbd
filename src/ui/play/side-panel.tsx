import type { VNode } from "preact";
import { KeyList } from "../components/key-list.tsx";
import { modeOf, setupLine } from "../format.ts";
import { useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { actionsOf, type KeptRun } from "./launch.ts";

/** What a large screen has room to show beside the field. */
export function SidePanel({ kept }: { kept: KeptRun }): VNode {
  const {
    game,
    run: { config },
  } = kept;
  const words = useWords();
  const { t } = words;
  const mode = modeOf(game, config);
  return (
    <div class="side">
      <p>
        <b>{setupLine(words, game, config)}</b>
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
