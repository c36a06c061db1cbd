import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTranslator } from "../../../app/hooks.ts";
import type { Config } from "../../../engine/rules.ts";
import type { Option } from "../../../game/game.ts";
import { Choices } from "../../components/choices.tsx";

interface Props {
  readonly option: Option;
  readonly config: Config;
  /** A choice that the screen's link has made is in view on arrival. */
  readonly isLinked: boolean;
  readonly onChange: (change: Config) => void;
}

export function OptionField({ option, config, isLinked, onChange }: Props): VNode {
  const { t } = useTranslator();
  const { key, label } = option;
  const group = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isLinked) group.current?.scrollIntoView({ block: "nearest" });
  }, []);
  if (option.kind === "choice") {
    const choices = option.choices.map(({ value, label }) => ({ value, label: t(label) }));
    return (
      <div ref={group}>
        <Choices
          legend={t(label)}
          choices={choices}
          value={config[key]}
          onChange={(value) => onChange({ [key]: value })}
        />
      </div>
    );
  }
  const value = Number(config[key]);
  return (
    <label class="slider" style={{ "--filled": (value - option.min) / (option.max - option.min) }}>
      <span>{t(label)}</span>
      <input
        type="range"
        min={option.min}
        max={option.max}
        value={value}
        onInput={(event) => onChange({ [key]: event.currentTarget.valueAsNumber })}
      />
      <b aria-hidden="true">{value}</b>
    </label>
  );
}
