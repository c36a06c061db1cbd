import type { VNode } from "preact";
import { useTranslator } from "../../../app/hooks.ts";
import type { Config } from "../../../engine/rules.ts";
import type { Option } from "../../../game/game.ts";
import { Choices } from "../../components/choices.tsx";

interface Props {
  readonly option: Option;
  readonly config: Config;
  readonly onChange: (change: Config) => void;
}

export function OptionField({ option, config, onChange }: Props): VNode {
  const { t } = useTranslator();
  const { key, label } = option;
  if (option.kind === "choice") {
    const choices = option.choices.map(({ value, label }) => ({ value, label: t(label) }));
    return (
      <Choices
        legend={t(label)}
        choices={choices}
        value={config[key]}
        onChange={(value) => onChange({ [key]: value })}
      />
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
