import type { VNode } from "preact";
import { useSetting, useTranslator } from "../../app/hooks.ts";
import { KEYS } from "../../app/preferences.ts";
import type { Message } from "../../engine/message.ts";
import type { Shortcut } from "../../game/game.ts";
import { markedPlayer } from "../../game/seats.ts";
import { steeringKeys } from "../../input/keys.ts";
import { printedName } from "../../input/layout.ts";
import { Keycap } from "./keycap.tsx";
import "./key-list.css";

export function KeyList({ shortcuts, seats = 1 }: { shortcuts: readonly Shortcut[]; seats?: number }): VNode {
  const { t } = useTranslator();
  const [chosen] = useSetting(KEYS);
  const { pause, restart } = chosen;
  const steering = steeringKeys(chosen)
    .slice(0, Math.max(2, seats))
    .map((set) => set.map(printedName));
  const rows: (readonly [Message, readonly string[]])[] = [
    ...(seats === 1
      ? [["keys.steer", steering.flat()] as const]
      : steering.map((keys, seat) => [markedPlayer(seat), keys] as const)),
    ["app.pause", [t("keys.space"), printedName(pause)]],
    ["keys.restart", [printedName(restart)]],
    ...[...new Set(shortcuts.map(({ label }) => label))].map(
      (label) =>
        [label, shortcuts.filter((each) => each.label === label).map(({ keys }) => keys[0])] as const,
    ),
  ];
  return (
    <dl class="keys">
      {rows.map(([label, keys]) => (
        <div key={label}>
          <dt>{t(label)}</dt>
          <dd dir="ltr">
            {keys.map((key) => (
              <Keycap key={key} name={key} />
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
