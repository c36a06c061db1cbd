import type { VNode } from "preact";
import type { Text } from "../../engine/text.ts";
import { keyName, steeringKeys } from "../../input/keys.ts";
import type { Action } from "../../kit/game.ts";
import { marked, playerOf } from "../../kit/messages.ts";
import { useSetting, useWords } from "../hooks.ts";
import { messages as shell } from "../messages.ts";
import { KEYS } from "../preferences.ts";

const messages = {
  steer: { en: "Steer", zh: "方向" },
  restart: { en: "Restart, when paused", zh: "暂停时重新开始" },
  space: { en: "Space", zh: "空格" },
} satisfies Record<string, Text>;

export function KeyList({
  actions,
  seats = 1,
}: {
  actions: readonly Action[];
  seats?: number | undefined;
}): VNode {
  const { t } = useWords();
  const [chosen] = useSetting(KEYS);
  const { pause, restart } = chosen;
  const steering = steeringKeys(chosen);
  const rows: (readonly [Text, readonly string[]])[] = [
    ...(seats === 1
      ? [[messages.steer, steering.flat()] as const]
      : steering.map((keys, seat) => [marked(playerOf(seat), seat), keys] as const)),
    [shell.pause, [t(messages.space), keyName(pause)]],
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
