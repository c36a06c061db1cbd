import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useTranslator } from "../../../app/hooks.ts";
import { type Message, message } from "../../../engine/message.ts";
import type { ConfigChange, SetupProps } from "../../../game/game.ts";
import { Choices } from "../../../ui/components/choices.tsx";
import { Disclosure } from "../../../ui/components/disclosure.tsx";
import { Picture } from "../../../ui/components/picture.tsx";
import { twistTopic } from "../definition/twists.ts";
import { FRUIT_COUNTS, type SnakeConfig, TWIST_NAMES, type TwistName } from "../rules/choices.ts";
import { twistsFor } from "../rules/twists/index.ts";

function oneOf<Item>(items: readonly Item[]): Item | undefined {
  return items[Math.floor(Math.random() * items.length)];
}

/** Up to three twists that are not on now. Never Peaceful, which takes the stakes out of the others. */
function surprise({ mode, twists }: SnakeConfig): ConfigChange {
  const fresh = twistsFor(mode).filter((twist) => twist !== "peaceful" && !twists.includes(twist));
  const pool = fresh.length > 0 ? fresh : twistsFor(mode);
  return {
    twists: [1, 2, 3].slice(0, oneOf([2, 3])).flatMap(() => oneOf(pool) ?? []),
    fruit: oneOf(FRUIT_COUNTS),
  };
}

function TwistChoice({
  twist,
  config: { twists },
  onChange,
}: Omit<SetupProps<SnakeConfig>, "choices"> & { twist: TwistName }): VNode {
  const { t } = useTranslator();
  const { title, picture, paragraphs } = useMemo(() => twistTopic(twist), [twist]);
  const on = twists.includes(twist);
  const toggle = (): void =>
    onChange({ twists: on ? twists.filter((other) => other !== twist) : [...twists, twist] });
  return (
    <label class="choice">
      <input type="checkbox" checked={on} onChange={toggle} />
      <Picture picture={picture} />
      <span>
        <b>{t(title)}</b> <small>{paragraphs.map(t)}</small>
      </span>
    </label>
  );
}

export function TwistPicker({ config, choices, onChange: change }: SetupProps<SnakeConfig>): VNode {
  const { t, number } = useTranslator();
  // Twists that this mode does not offer stay chosen for the modes that do.
  const hidden = TWIST_NAMES.filter(
    (twist) => !twistsFor(config.mode).includes(twist) && [choices.twists].flat().includes(twist),
  );
  const onChange = ({ twists, ...rest }: ConfigChange): void =>
    change(Array.isArray(twists) ? { ...rest, twists: [...twists, ...hidden] } : rest);
  const chosen = [
    ...config.twists.map((twist): Message => `snake.twist.${twist}.name`),
    ...(config.fruit > 1 ? [message("snake.fruitCount", { count: config.fruit })] : []),
  ];
  const counts = FRUIT_COUNTS.map((value) => ({ value, label: number(value) }));
  return (
    <Disclosure title={t("snake.twists")} value={chosen.map(t).join(" · ") || t("snake.none")}>
      <div class="row">
        <button type="button" class="button" onClick={() => onChange(surprise(config))}>
          {t("snake.surprise")}
        </button>
        <button type="button" class="button" onClick={() => onChange({ twists: [], fruit: 1 })}>
          {t("snake.none")}
        </button>
      </div>
      <Choices<number>
        legend={t("snake.fruitAtOnce")}
        choices={counts}
        value={config.fruit}
        onChange={(fruit) => onChange({ fruit })}
      />
      <div class="modes">
        {twistsFor(config.mode).map((twist) => (
          <TwistChoice key={twist} twist={twist} config={config} onChange={onChange} />
        ))}
      </div>
    </Disclosure>
  );
}
