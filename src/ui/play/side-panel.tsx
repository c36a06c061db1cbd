import type { VNode } from "preact";
import type { Config } from "../../engine/rules.ts";
import type { Text } from "../../engine/text.ts";
import { keyName } from "../../input/keys.ts";
import type { Action, Game } from "../../kit/game.ts";
import { modeOf, setupLine } from "../format.ts";
import { useSetting, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { KEYS } from "../preferences.ts";

export function KeyList({ actions }: { actions: readonly Action[] }): VNode {
  const { t } = useWords();
  const [{ up, left, down, right, pause, restart }] = useSetting(KEYS);
  const rows: (readonly [Text, readonly string[]])[] = [
    [messages.steer, ["↑", "←", "↓", "→", ...[up, left, down, right].map(keyName)]],
    [messages.pause, [t(messages.space), keyName(pause)]],
    [messages.restart, [keyName(restart)]],
    ...actions.map(({ label, keys }) => [label, [keys[0]]] as const),
  ];
  return (
    <dl class="keys">
      {rows.map(([label, keys]) => (
        <div key={label}>
          <dt>{t(label)}</dt>
          <dd>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** What a large screen has room to show beside the field. */
export function SidePanel({ game, config }: { game: Game; config: Config }): VNode {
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
      <KeyList actions={game.actions(config)} />
      <small>
        {t(messages.appName)} {APP_VERSION}
      </small>
    </div>
  );
}
