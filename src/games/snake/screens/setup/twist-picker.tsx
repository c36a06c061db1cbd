import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { useTranslator } from "../../../../app/hooks.ts";
import type { ConfigChange, SetupProps } from "../../../../game/game.ts";
import { Poster } from "../../../../ui/components/tile.tsx";
import { twistTopic } from "../../definition/twists.ts";
import { FRUIT_COUNTS, type SnakeConfig, TWIST_NAMES, type TwistName } from "../../rules/choices.ts";
import { twistsFor } from "../../rules/twists/index.ts";

const TOPICS = TWIST_NAMES.map((twist) => ({ twist, ...twistTopic(twist) }));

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

export function TwistPicker({ config, choices, onChange: change }: SetupProps<SnakeConfig>): VNode {
  const { t } = useTranslator();
  // Twists that this mode does not offer stay chosen for the modes that do.
  const hidden = TWIST_NAMES.filter(
    (twist) => !twistsFor(config.mode).includes(twist) && [choices.twists].flat().includes(twist),
  );
  const onChange = ({ twists, ...rest }: ConfigChange): void =>
    change(Array.isArray(twists) ? { ...rest, twists: [...twists, ...hidden] } : rest);
  const { twists, mode } = config;
  const [inHand, setInHand] = useState<TwistName>();
  const [heading, note] = [useId(), useId()];
  const described = inHand && twistsFor(mode).includes(inHand) ? inHand : twists.at(-1);

  function toggle(twist: TwistName): void {
    setInHand(twist);
    onChange({
      twists: twists.includes(twist) ? twists.filter((other) => other !== twist) : [...twists, twist],
    });
  }

  function replaceAll(changed: ConfigChange): void {
    setInHand(undefined);
    onChange(changed);
  }

  return (
    <fieldset class="twists" aria-labelledby={heading}>
      <div class="twists-heading">
        <b id={heading}>{t("snake.twists")}</b>
        {twists.length > 0 && (
          <button type="button" class="button quiet" onClick={() => replaceAll({ twists: [], fruit: 1 })}>
            {t("snake.none")}
          </button>
        )}
        <button type="button" class="button quiet" onClick={() => replaceAll(surprise(config))}>
          {t("snake.surprise")}
        </button>
      </div>
      <div class="tiles">
        {TOPICS.filter(({ twist }) => twistsFor(mode).includes(twist)).map(({ twist, title, picture }) => (
          <label key={twist} class="choice" onPointerEnter={() => setInHand(twist)}>
            <input
              type="checkbox"
              checked={twists.includes(twist)}
              aria-describedby={note}
              onChange={() => toggle(twist)}
              onFocus={() => setInHand(twist)}
            />
            <Poster picture={picture} />
            <b>{t(title)}</b>
          </label>
        ))}
      </div>
      <small id={note} class="choice-note">
        {described ? (
          <>
            <b>{t(`snake.twist.${described}.name`)}</b> {t(`snake.twist.${described}.summary`)}
          </>
        ) : (
          t("snake.twistsNote")
        )}
      </small>
    </fieldset>
  );
}
